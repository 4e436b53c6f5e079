//! The points of series and tournaments.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, Mul},
};

use serde::{Deserialize, Serialize};

/// A score or a tie-break, counted in quarters so that it is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points {
    quarters: u32,
}

impl Points {
    pub const ZERO: Self = Self { quarters: 0 };
    pub const DRAW: Self = Self { quarters: 2 };
    pub const WIN: Self = Self { quarters: 4 };

    pub const fn times(self, count: usize) -> Self {
        Self {
            quarters: self.quarters * count as u32,
        }
    }

    /// What the opponent gets from a game in which one side gets this.
    pub const fn rest_of_game(self) -> Self {
        Self {
            quarters: Self::WIN.quarters.saturating_sub(self.quarters),
        }
    }

    pub const fn halves(self) -> u32 {
        self.quarters / 2
    }

    pub fn decimal(self) -> f64 {
        f64::from(self.quarters) / 4.0
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            quarters: self.quarters + other.quarters,
        }
    }
}

/// The product of two scores is exact, because a score is a whole number of halves.
impl Mul for Points {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            quarters: self.halves() * other.halves(),
        }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::ZERO, Add::add)
    }
}

/// Writes `2½`, which reads the same in every language.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.quarters / 4;
        let fraction = match self.quarters % 4 {
            1 => "¼",
            2 => "½",
            3 => "¾",
            _ => "",
        };

        if whole == 0 && !fraction.is_empty() {
            f.write_str(fraction)
        } else {
            write!(f, "{whole}{fraction}")
        }
    }
}
