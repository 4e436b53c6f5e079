//! What stands on the board: stones, and the marks that explain a turn.

use super::{
    canvas::{Canvas, Pixel},
    ink::Ink,
    layout::{Layout, STONE_RADIUS},
    shapes::{DASHED_ARROWS, SHAPES},
    stone::Stone,
    text::Label,
};
use crate::rules::{ByColor, Color, Point, PointSet, Step};

/// From the middle of a stone to the tag on its shoulder, both across and up.
const SHOULDER: i32 = 23;

pub(super) struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub layout: Layout,
    /// The stones as the picture shows them.
    pub stones: ByColor<PointSet>,
}

impl Painter<'_> {
    pub fn stones(&mut self, among: PointSet) {
        let stone = Stone::large(self.canvas.theme);
        for color in Color::ALL {
            for point in (self.stones[color] & among).iter() {
                stone.draw_on_board(self.canvas, self.layout.center(point), color);
            }
        }
    }

    /// The ghosts of the stones that `steps` took. They are `faint` where new victims matter more.
    pub fn taken(&mut self, steps: &[Step], options: &[Step], victim: Color, faint: bool) {
        for point in steps.iter().flat_map(|step| step.taken.iter()) {
            let at = self.layout.center(point);
            self.canvas.tint(&SHAPES.ghost, at, Ink::Board, 4);
            self.canvas.tint(
                &SHAPES.ghost,
                at,
                Ink::stone(victim),
                if faint { 1 } else { 2 },
            );
            if !faint {
                self.canvas.stamp(&SHAPES.ghost_edge, at, Ink::Taken);
            }
            // A cross would peep out from under a number or an arrowhead.
            if !steps.iter().chain(options).any(|step| step.to == point) {
                if faint {
                    self.canvas.stamp(&SHAPES.small_cross, at, Ink::Line);
                } else {
                    SHAPES.cross.draw(self.canvas, at, Ink::Taken);
                }
            }
        }
    }

    /// Steps that were played, up to the stone that made them.
    pub fn path(&mut self, steps: &[Step]) {
        let Some((last, earlier)) = steps.split_last() else {
            return;
        };
        for step in earlier {
            SHAPES.arrow_to_badge[self.heading(step)].draw(
                self.canvas,
                self.layout.center(step.from),
                Ink::Path,
            );
        }
        SHAPES.arrow_to_stone[self.heading(last)].draw(
            self.canvas,
            self.layout.center(last.from),
            Ink::Path,
        );
        SHAPES
            .origin
            .draw(self.canvas, self.layout.center(steps[0].from), Ink::Path);
        for (step, number) in earlier.iter().zip(1..) {
            SHAPES.draw_number(self.canvas, self.layout.center(step.to), number, Ink::Path);
        }
    }

    /// Rings the stone that made `steps`. The last number goes straight on it, as a badge would hide its colour.
    pub fn arrival(&mut self, steps: &[Step]) {
        if let Some(last) = steps.last() {
            self.collar(last.to, Ink::Path);
            self.write_on_stone(last.to, &steps.len().to_string());
        }
    }

    /// Steps that could be played, with the stones still in place.
    pub fn plan(&mut self, steps: &[Step]) {
        let Some(first) = steps.first() else { return };
        for point in steps.iter().flat_map(|step| step.taken.iter()) {
            SHAPES
                .cross
                .draw(self.canvas, self.layout.center(point), Ink::Taken);
        }
        for step in steps {
            SHAPES.arrow_to_badge[self.heading(step)].draw(
                self.canvas,
                self.layout.center(step.from),
                Ink::Choice,
            );
        }
        self.stones(first.from.into());
        self.collar(first.from, Ink::Choice);
        for (step, number) in steps.iter().zip(1..) {
            SHAPES.draw_number(
                self.canvas,
                self.layout.center(step.to),
                number,
                Ink::Choice,
            );
        }
    }

    /// Steps that should not have been played. Each mark moves aside where `plan` has one of its own.
    pub fn mistake(&mut self, steps: &[Step], plan: &[Step]) {
        let (Some(first), Some(last)) = (steps.first(), steps.last()) else {
            return;
        };
        let is_marked = |point| {
            plan.iter()
                .any(|step| step.from == point || step.to == point || step.taken.contains(point))
        };
        for step in steps {
            let is_shared = plan.iter().any(|other| {
                [(other.from, other.to), (other.to, other.from)].contains(&(step.from, step.to))
            });
            let at = self.right_of(step.from, step, if is_shared { 24 } else { 0 });
            DASHED_ARROWS[self.heading(step)].draw(self.canvas, at, Ink::Path);
        }
        if !is_marked(first.from) {
            self.stones(first.from.into());
            self.collar(first.from, Ink::Path);
        }
        for point in steps.iter().flat_map(|step| step.taken.iter()) {
            let ((x, y), aside) = (
                self.layout.center(point),
                if is_marked(point) || point == last.to {
                    SHOULDER
                } else {
                    0
                },
            );
            SHAPES
                .key
                .draw(self.canvas, (x - aside, y + aside), Ink::Path);
            self.canvas
                .stamp(&SHAPES.small_cross, (x - aside, y + aside), Ink::Halo);
        }
        let at = self.right_of(last.to, last, if is_marked(last.to) { 34 } else { 0 });
        SHAPES.key.draw(self.canvas, at, Ink::Path);
        Label::new("?", 30).draw_centered(self.canvas, at, Ink::Halo);
    }

    /// Tags each victim of a chain with the number of the step that takes it.
    pub fn tag_victims(&mut self, steps: &[Step]) {
        for (step, number) in steps.iter().zip(1..).filter(|_| steps.len() > 1) {
            let label = Label::new(&number.to_string(), if number < 10 { 22 } else { 18 });
            for point in step.taken.iter() {
                let at = self.shoulder(point);
                SHAPES.small_badge.draw(self.canvas, at, Ink::Taken);
                label.draw_centered(self.canvas, at, Ink::Halo);
            }
        }
    }

    /// An arrow for each step, repeated in small on the stones that it would take. No stone is taken by two.
    pub fn options(&mut self, options: &[Step]) {
        for step in options {
            SHAPES.arrow_to_point[self.heading(step)].draw(
                self.canvas,
                self.layout.center(step.from),
                Ink::Choice,
            );
        }
        for step in options {
            let has_twin = options.iter().any(|other| {
                (other.from, other.to) == (step.from, step.to) && other.capture != step.capture
            });
            for point in step.taken.iter() {
                let mut arrow_at = self.shoulder(point);
                let (x, y) = self.layout.center(point);
                if let Some(capture) = step.capture.filter(|_| has_twin) {
                    let letter_at = (x - 16, y - 28);
                    arrow_at = (x + 16, y - 28);
                    SHAPES.cross.draw(self.canvas, (x, y + 6), Ink::Taken);
                    SHAPES.key.draw(self.canvas, letter_at, Ink::Choice);
                    Label::new(&capture.letter().to_string(), 28).draw_centered(
                        self.canvas,
                        letter_at,
                        Ink::Halo,
                    );
                } else {
                    SHAPES.cross.draw(self.canvas, (x, y), Ink::Taken);
                }
                SHAPES.key.draw(self.canvas, arrow_at, Ink::Choice);
                self.canvas
                    .stamp(&SHAPES.key_arrows[self.heading(step)], arrow_at, Ink::Halo);
            }
        }
    }

    pub fn movable(&mut self, points: PointSet) {
        for point in points.iter() {
            self.collar(point, Ink::Choice);
            self.write_on_stone(point, &point.to_string());
        }
    }

    pub fn strong_points(&mut self, among: PointSet) {
        for point in among.iter().filter(|point| point.is_strong()) {
            SHAPES
                .diamond
                .draw(self.canvas, self.layout.center(point), Ink::Path);
        }
    }

    /// For stones that bear writing, which a mark in the middle would spoil.
    pub fn strong_points_above(&mut self, among: PointSet) {
        for point in among.iter().filter(|point| point.is_strong()) {
            let (x, y) = self.layout.center(point);
            SHAPES
                .diamond
                .draw(self.canvas, (x, y - STONE_RADIUS as i32 - 1), Ink::Path);
        }
    }

    pub fn collar(&mut self, point: Point, ink: Ink) {
        SHAPES
            .collar
            .draw(self.canvas, self.layout.center(point), ink);
    }

    fn write_on_stone(&mut self, point: Point, text: &str) {
        let (at, owner) = (
            self.layout.center(point),
            self.stones.find(|stones| stones.contains(point)),
        );
        Label::new(text, 32).draw_centered(
            self.canvas,
            at,
            owner.map_or(Ink::Line, |color| Ink::stone(!color)),
        );
    }

    fn heading(&self, step: &Step) -> usize {
        self.layout.seen(step.direction) as usize
    }

    /// So far from `point`, on the right hand of one who takes `step`.
    fn right_of(&self, point: Point, step: &Step, distance: i32) -> Pixel {
        let ((x, y), (files, ranks)) = (
            self.layout.center(point),
            self.layout.seen(step.direction).delta(),
        );
        let reach = if step.direction.is_diagonal() {
            distance * 7 / 10
        } else {
            distance
        };
        (x + reach * i32::from(ranks), y + reach * i32::from(files))
    }

    fn shoulder(&self, point: Point) -> Pixel {
        let (x, y) = self.layout.center(point);
        (x + SHOULDER, y - SHOULDER)
    }
}
