//! What can be chosen on a board. Each choice bears a number, which its key repeats.

use super::{ink::Ink, marks::MarkPainter, shapes::SHAPES, text::Label};
use crate::rules::{Point, PointSet, Step};

/// Something that one key of a pad does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChoice {
    /// A stone to pick up.
    Stone(Point),
    /// A step to make.
    Step(Step),
}

impl BoardChoice {
    /// Where its number stands: on the stone, on the stones that the step takes, or else on the
    /// point that it leads to.
    pub fn marked_points(self) -> PointSet {
        match self {
            Self::Stone(point) => point.into(),
            Self::Step(step) if step.taken.is_empty() => step.to.into(),
            Self::Step(step) => step.taken,
        }
    }

    /// The step, if it is one.
    pub const fn step(self) -> Option<Step> {
        match self {
            Self::Stone(_) => None,
            Self::Step(step) => Some(step),
        }
    }
}

impl MarkPainter<'_> {
    /// Numbers the choices from 1. No two may mark the same point.
    pub(super) fn choices(&mut self, choices: &[BoardChoice]) {
        let steps: Vec<_> = choices.iter().filter_map(|choice| choice.step()).collect();
        let origins: PointSet = steps.iter().map(|step| step.from).collect();
        // With only one stone to move, a number on the next point needs no arrow.
        for step in &steps {
            if origins.len() > 1 || step.capture.is_some() {
                self.arrow(&SHAPES.arrow_to_choice, step, Ink::Choice);
            }
        }
        if let [first, ..] = steps[..]
            && origins.len() == 1
        {
            self.ring(first.from, Ink::Choice);
        }

        for (&choice, number) in choices.iter().zip(1_usize..) {
            let number = number.to_string();
            for point in choice.marked_points().iter() {
                match choice {
                    BoardChoice::Stone(_) => {
                        self.ring(point, Ink::Choice);
                        self.write_on_stone(point, &number);
                    }
                    BoardChoice::Step(step) if step.taken.is_empty() => {
                        self.mark(&SHAPES.large_badge, point, Ink::Choice);
                        let at = self.layout.center(point);
                        Label::new(&number, 36).draw_centered(self.canvas, at, Ink::Halo);
                    }
                    BoardChoice::Step(_) => {
                        self.ring(point, Ink::Taken);
                        self.write_on_stone(point, &number);
                    }
                }
            }
        }
    }
}
