//! The computer's levels of strength.

use std::fmt;

/// How well the computer plays, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    number: u8,
}

impl Level {
    pub const ALL: [Self; 6] = [
        Self { number: 1 },
        Self { number: 2 },
        Self { number: 3 },
        Self { number: 4 },
        Self { number: 5 },
        Self { number: 6 },
    ];

    pub fn new(number: i64) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|level| i64::from(level.number) == number)
    }

    pub fn next(self) -> Option<Self> {
        Self::new(i64::from(self.number) + 1)
    }

    pub const fn number(self) -> u8 {
        self.number
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number.fmt(f)
    }
}
