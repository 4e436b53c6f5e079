//! What an organiser chooses.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    model::{TimeControl, Timestamp},
    rules::Variant,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The organiser's own text.
    pub name: String,
    pub format: Format,
    /// The last round of a Swiss. With none, it follows from the size of the field at the start.
    pub rounds: Option<Round>,
    pub legs: Legs,
    pub variant: Variant,
    pub time_control: TimeControl,
    pub rated: bool,
    /// With none, it waits to be started.
    pub starts_at: Option<Timestamp>,
}

impl Plan {
    pub const LONGEST_NAME: usize = 60;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Swiss,
    RoundRobin,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Swiss, Self::RoundRobin];
    pub const FEWEST_PLAYERS: usize = 3;

    pub const fn name(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
        }
    }

    pub const fn most_players(self) -> usize {
        match self {
            Self::Swiss => 256,
            Self::RoundRobin => 16,
        }
    }

    /// All that a round robin needs, or enough for a Swiss to leave one player with a perfect score.
    pub fn usual_rounds(self, players: usize) -> Round {
        Round(match self {
            Self::Swiss => players.next_power_of_two().ilog2().max(3) as usize,
            Self::RoundRobin => players.next_multiple_of(2).saturating_sub(1),
        })
    }
}

/// How many games a pair plays, one after the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Legs {
    #[default]
    One = 1,
    /// Both colours, from the same opening.
    Two = 2,
}

impl Legs {
    pub fn new(count: i64) -> Option<Self> {
        [Self::One, Self::Two]
            .into_iter()
            .find(|&legs| legs as i64 == count)
    }

    pub const fn count(self) -> usize {
        self as usize
    }
}

/// From 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Round(pub usize);

impl Round {
    /// Before the first.
    pub const NONE: Self = Self(0);
    pub const MOST: Self = Self(20);

    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The rounds up to and with this one.
    pub fn so_far(self) -> impl Iterator<Item = Self> {
        (1..=self.0).map(Self)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where the games are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// All of a round's at once, each in a thread.
    Threads,
    /// One at a time in the channel itself, as at the console.
    OneTable,
}

impl Room {
    pub const ALL: [Self; 2] = [Self::Threads, Self::OneTable];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Threads => "threads",
            Self::OneTable => "one table",
        }
    }
}
