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

    /// The last round that so many players can have, if no pair meets twice.
    pub const fn for_all_to_meet(players: usize) -> Self {
        Self(players.next_multiple_of(2).saturating_sub(1))
    }

    /// The fewest players who can have this many rounds.
    pub const fn players_needed(self) -> usize {
        self.0 + self.0.is_multiple_of(2) as usize
    }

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
