//! One step of a stone, and the two ways in which it can capture.

use super::{Direction, Point, PointSet};

/// How a step takes stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capture {
    /// Takes the enemy line that the stone steps up to.
    Approach,
    /// Takes the enemy line that the stone steps away from.
    Withdrawal,
}

impl Capture {
    /// Approach, then withdrawal.
    pub const ALL: [Self; 2] = [Self::Approach, Self::Withdrawal];

    /// `A` or `W`, as in the notation.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Approach => 'A',
            Self::Withdrawal => 'W',
        }
    }

    /// The stones of `enemy` that a step from `from` takes this way.
    pub(crate) fn victims(self, from: Point, direction: Direction, enemy: PointSet) -> PointSet {
        let from = PointSet::from(from);
        let (mut front, onward) = match self {
            Self::Approach => (from.shifted(direction), direction),
            Self::Withdrawal => (from, direction.opposite()),
        };
        let mut line = PointSet::EMPTY;
        loop {
            front = front.shifted(onward) & enemy;
            if front.is_empty() {
                return line;
            }
            line = line | front;
        }
    }
}

/// One stone's move to a neighbouring point, and what that takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// Where the stone stood.
    pub from: Point,
    /// Where it lands.
    pub to: Point,
    /// The way from one to the other.
    pub direction: Direction,
    /// How it captures, unless it is a paika.
    pub capture: Option<Capture>,
    /// The stones that it takes.
    pub taken: PointSet,
}
