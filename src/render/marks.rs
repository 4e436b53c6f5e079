//! Draws what stands on the board: stones, and the marks that explain a turn.

use super::{
    canvas::{Canvas, Pixel},
    ink::Ink,
    layout::{BoardLayout, STONE_RADIUS},
    palette::OPAQUE,
    shapes::{DASHED_ARROWS, Outlined, SHAPES},
    stone::Stone,
    text::Label,
};
use crate::rules::{ByColor, Color, Point, PointSet, Step};

/// The distance from the middle of a stone to a tag at its corner, both across and up or down.
const TAG_OFFSET: i32 = 23;

pub(super) struct MarkPainter<'a> {
    pub canvas: &'a mut Canvas,
    pub layout: BoardLayout,
    /// The stones as the picture shows them.
    pub stones: ByColor<PointSet>,
}

impl MarkPainter<'_> {
    pub fn stones(&mut self, among: PointSet) {
        let stone = Stone::large(self.canvas.theme);
        for color in Color::ALL {
            for point in (self.stones[color] & among).iter() {
                stone.draw_on_board(self.canvas, self.layout.center(point), color);
            }
        }
    }

    /// The ghosts of the stones that `steps` took. They are faint where new victims matter more.
    pub fn taken(&mut self, steps: &[Step], options: &[Step], victim: Color, is_faint: bool) {
        let stone_opacity = if is_faint { 1 } else { 2 };
        for point in victims(steps) {
            let at = self.layout.center(point);
            // The first tint fades the lines under the ghost.
            self.canvas.tint(&SHAPES.ghost, at, Ink::Board, OPAQUE - 1);
            self.canvas
                .tint(&SHAPES.ghost, at, Ink::stone(victim), stone_opacity);
            if !is_faint {
                self.canvas.stamp(&SHAPES.ghost_edge, at, Ink::Taken);
            }

            // A cross would stick out from under a number or an arrowhead.
            if steps.iter().chain(options).any(|step| step.to == point) {
                continue;
            }
            if is_faint {
                self.canvas.stamp(&SHAPES.small_cross, at, Ink::Line);
            } else {
                SHAPES.cross.draw(self.canvas, at, Ink::Taken);
            }
        }
    }

    /// Steps that were played, up to the stone that made them.
    pub fn path(&mut self, steps: &[Step]) {
        let Some((last, earlier)) = steps.split_last() else {
            return;
        };
        for step in earlier {
            self.arrow(&SHAPES.arrow_to_badge, step, Ink::Path);
        }
        self.arrow(&SHAPES.arrow_to_stone, last, Ink::Path);
        self.mark(&SHAPES.origin, steps[0].from, Ink::Path);
        self.number_steps(earlier, Ink::Path);
    }

    /// The same without numbers.
    pub fn plain_path(&mut self, steps: &[Step]) {
        let Some((last, earlier)) = steps.split_last() else {
            return;
        };
        for step in earlier {
            self.arrow(&SHAPES.arrow_to_badge, step, Ink::Path);
            self.mark(&SHAPES.dot, step.to, Ink::Path);
        }
        self.arrow(&SHAPES.arrow_to_stone, last, Ink::Path);
        self.mark(&SHAPES.origin, steps[0].from, Ink::Path);
    }

    /// The steps of the turn before the last.
    pub fn earlier_path(&mut self, steps: &[Step]) {
        for step in steps {
            self.arrow(&DASHED_ARROWS, step, Ink::Line);
        }
    }

    /// Rings the stone that made `steps`. The last number is written straight on it, as a badge
    /// would hide its colour.
    pub fn arrival(&mut self, steps: &[Step]) {
        if let Some(last) = steps.last() {
            self.ring(last.to, Ink::Path);
            self.write_on_stone(last.to, &steps.len().to_string());
        }
    }

    /// Steps that could be played, with the stones still in place.
    pub fn plan(&mut self, steps: &[Step]) {
        let Some(first) = steps.first() else { return };
        for point in victims(steps) {
            self.mark(&SHAPES.cross, point, Ink::Taken);
        }
        for step in steps {
            self.arrow(&SHAPES.arrow_to_badge, step, Ink::Choice);
        }
        // The stone is drawn again, to cover the tail of the first arrow.
        self.stones(first.from.into());
        self.ring(first.from, Ink::Choice);
        self.number_steps(steps, Ink::Choice);
    }

    /// Steps that should not have been played. A mark moves aside where `plan` has one of its own.
    pub fn mistake(&mut self, steps: &[Step], plan: &[Step]) {
        const ARROW_ASIDE: i32 = 24;
        const QUESTION_MARK_ASIDE: i32 = 34;
        let (Some(first), Some(last)) = (steps.first(), steps.last()) else {
            return;
        };
        let is_marked = |point| {
            plan.iter()
                .any(|step| step.from == point || step.to == point || step.taken.contains(point))
        };

        for step in steps {
            let is_shared = plan.iter().any(|other| join_the_same_points(step, other));
            let aside = if is_shared { ARROW_ASIDE } else { 0 };
            let at = self.right_of(step.from, step, aside);
            DASHED_ARROWS[self.heading(step)].draw(self.canvas, at, Ink::Path);
        }
        if !is_marked(first.from) {
            self.stones(first.from.into());
            self.ring(first.from, Ink::Path);
        }

        for point in victims(steps) {
            let (x, y) = self.layout.center(point);
            let at = if is_marked(point) || point == last.to {
                (x - TAG_OFFSET, y + TAG_OFFSET)
            } else {
                (x, y)
            };
            SHAPES.key.draw(self.canvas, at, Ink::Path);
            self.canvas.stamp(&SHAPES.small_cross, at, Ink::Halo);
        }

        let aside = if is_marked(last.to) {
            QUESTION_MARK_ASIDE
        } else {
            0
        };
        let at = self.right_of(last.to, last, aside);
        SHAPES.key.draw(self.canvas, at, Ink::Path);
        Label::new("?", 30).draw_centered(self.canvas, at, Ink::Halo);
    }

    /// Tags each victim of a chain with the number of the step that takes it.
    pub fn tag_victims(&mut self, steps: &[Step]) {
        if steps.len() < 2 {
            return;
        }
        for (step, number) in steps.iter().zip(1..) {
            let size = if number < 10 { 22 } else { 18 };
            let label = Label::new(&number.to_string(), size);
            for point in step.taken.iter() {
                let at = self.upper_right(point);
                SHAPES.small_badge.draw(self.canvas, at, Ink::Taken);
                label.draw_centered(self.canvas, at, Ink::Halo);
            }
        }
    }

    pub fn strong_points(&mut self, among: PointSet) {
        for point in (among & PointSet::STRONG).iter() {
            self.mark(&SHAPES.diamond, point, Ink::Path);
        }
    }

    /// Puts the mark above stones that bear writing, which a mark in the middle would hide.
    pub fn strong_points_above(&mut self, among: PointSet) {
        for point in (among & PointSet::STRONG).iter() {
            let (x, y) = self.layout.center(point);
            let above = (x, y - STONE_RADIUS as i32 - 1);
            SHAPES.diamond.draw(self.canvas, above, Ink::Path);
        }
    }

    pub fn ring(&mut self, point: Point, ink: Ink) {
        self.mark(&SHAPES.ring, point, ink);
    }

    pub fn mark(&mut self, shape: &Outlined, point: Point, ink: Ink) {
        shape.draw(self.canvas, self.layout.center(point), ink);
    }

    /// Draws that one of `arrows` which points the way of `step`.
    pub fn arrow(&mut self, arrows: &[Outlined; 8], step: &Step, ink: Ink) {
        self.mark(&arrows[self.heading(step)], step.from, ink);
    }

    fn number_steps(&mut self, steps: &[Step], ink: Ink) {
        for (step, number) in steps.iter().zip(1..) {
            SHAPES.draw_number(self.canvas, self.layout.center(step.to), number, ink);
        }
    }

    pub fn write_on_stone(&mut self, point: Point, text: &str) {
        let ink = match self.stones.find(|stones| stones.contains(point)) {
            Some(owner) => Ink::stone(!owner),
            None => Ink::Line,
        };
        Label::new(text, 36).draw_centered(self.canvas, self.layout.center(point), ink);
    }

    /// The index of a step's direction among the arrows.
    pub fn heading(&self, step: &Step) -> usize {
        self.layout.as_drawn(step.direction) as usize
    }

    /// The place `distance` to the right of `point`, looking along `step`.
    fn right_of(&self, point: Point, step: &Step, distance: i32) -> Pixel {
        let (x, y) = self.layout.center(point);
        let (files, ranks) = self.layout.as_drawn(step.direction).delta();
        // Seven tenths is close enough to 1/√2.
        let per_axis = if step.direction.is_diagonal() {
            distance * 7 / 10
        } else {
            distance
        };
        (
            x + per_axis * i32::from(ranks),
            y + per_axis * i32::from(files),
        )
    }

    fn upper_right(&self, point: Point) -> Pixel {
        let (x, y) = self.layout.center(point);
        (x + TAG_OFFSET, y - TAG_OFFSET)
    }
}

fn victims(steps: &[Step]) -> impl Iterator<Item = Point> {
    steps.iter().flat_map(|step| step.taken.iter())
}

fn join_the_same_points(one: &Step, other: &Step) -> bool {
    (one.from == other.from && one.to == other.to) || (one.from == other.to && one.to == other.from)
}
