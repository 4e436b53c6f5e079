//! Several whole turns on one board, each with a colour and a letter of its own.

use super::{ink::Ink, marks::MarkPainter, shapes::SHAPES, text::Label};
use crate::rules::{Point, Step, Turn};

/// The letters, in the order of the turns. A board has room for no more.
pub const TURN_LETTERS: [&str; 4] = ["A", "B", "C", "D"];

/// Each turn keeps to its own side of the lines, so that those which share a step can be told apart.
const LANES: [(Ink, (i32, i32)); 4] = [
    (Ink::Choice, (-1, -1)),
    (Ink::Path, (1, 1)),
    (Ink::Taken, (1, -1)),
    (Ink::Line, (-1, 1)),
];
const ARROW_ASIDE: i32 = 8;
const LETTER_ASIDE: i32 = 19;

impl MarkPainter<'_> {
    pub(super) fn lettered(&mut self, turns: &[Turn]) {
        let lanes = || turns.iter().zip(TURN_LETTERS).zip(LANES);
        let is_shared = |point: Point| turns.iter().filter(|turn| passes(turn, point)).count() > 1;

        // The first turn is drawn last, so that it lies on top.
        for ((turn, _), (ink, side)) in lanes().rev() {
            for step in turn.steps() {
                let aside = if is_shared(step.from) && is_shared(step.to) {
                    ARROW_ASIDE
                } else {
                    0
                };
                let at = self.beside(step.from, side, aside);
                SHAPES.arrow_to_badge[self.heading(&step)].draw(self.canvas, at, ink);
            }
        }
        for ((turn, letter), (ink, side)) in lanes().rev() {
            let others: Vec<_> = turns.iter().flat_map(Turn::steps).collect();
            let doubtful = turn
                .steps()
                .filter(|step| others.iter().any(|other| takes_otherwise(step, other)));
            for victim in doubtful.flat_map(|step| step.taken.iter()) {
                let at = self.beside(victim, side, LETTER_ASIDE);
                SHAPES.badge.draw(self.canvas, at, ink);
                self.canvas.stamp(&SHAPES.small_cross, at, Ink::Halo);
            }

            let Some(last) = turn.steps().last() else {
                continue;
            };
            let at = self.beside(
                last.to,
                side,
                if is_shared(last.to) { LETTER_ASIDE } else { 0 },
            );
            SHAPES.large_badge.draw(self.canvas, at, ink);
            Label::new(letter, 32).draw_centered(self.canvas, at, Ink::Halo);
        }
    }

    fn beside(&self, point: Point, (across, down): (i32, i32), distance: i32) -> (i32, i32) {
        let (x, y) = self.layout.center(point);
        (x + across * distance, y + down * distance)
    }
}

fn passes(turn: &Turn, point: Point) -> bool {
    turn.steps()
        .any(|step| step.from == point || step.to == point)
}

/// Whether the two are the same step, of which one approaches and the other withdraws.
fn takes_otherwise(one: &Step, other: &Step) -> bool {
    (one.from, one.to) == (other.from, other.to) && one.capture != other.capture
}
