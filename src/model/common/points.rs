use std::{
    fmt,
    iter::Sum,
    ops::{Add, Mul},
};

/// A score or a tie-break, counted in quarters so that it is exact.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Points(u32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const DRAW: Self = Self(2);
    pub const WIN: Self = Self(4);

    pub const fn times(self, count: usize) -> Self {
        Self(self.0 * count as u32)
    }

    pub const fn halves(self) -> u32 {
        self.0 / 2
    }

    pub fn decimal(self) -> f64 {
        f64::from(self.0) / 4.0
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Exact for two scores, as those are whole halves.
impl Mul for Points {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.halves() * other.halves())
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::ZERO, Add::add)
    }
}

/// As `2½`, which reads the same in every language.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = ["", "¼", "½", "¾"][self.0 as usize % 4];
        if (1..4).contains(&self.0) {
            f.write_str(fraction)
        } else {
            write!(f, "{}{fraction}", self.0 / 4)
        }
    }
}
