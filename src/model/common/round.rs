//! The number of a tournament's round.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The first round is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Round(pub usize);

impl Round {
    /// The round of a tournament in which none has been paired yet.
    pub const NONE: Self = Self(0);
    pub const MOST: Self = Self(20);

    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The rounds up to and including this one.
    pub fn so_far(self) -> impl Iterator<Item = Self> {
        (1..=self.0).map(Self)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
