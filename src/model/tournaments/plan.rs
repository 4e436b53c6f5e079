//! What an organiser chooses for a tournament.

use crate::{
    model::{Round, TimeControl, Timestamp},
    rules::Variant,
};

const FEWEST_USUAL_SWISS_ROUNDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The organiser's own text.
    pub name: String,
    pub format: Format,
    /// The last round of a Swiss. With `None`, it follows from the size of the field at the start.
    pub rounds: Option<Round>,
    pub legs: Legs,
    pub variant: Variant,
    pub time_control: TimeControl,
    pub rated: bool,
    /// With `None`, the tournament waits to be started.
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

    /// All the rounds that a round robin needs, or enough for a Swiss to leave one player with a
    /// perfect score.
    pub fn usual_rounds(self, players: usize) -> Round {
        match self {
            Self::Swiss => {
                let halvings = players.next_power_of_two().ilog2() as usize;
                Round(halvings.max(FEWEST_USUAL_SWISS_ROUNDS))
            }
            Self::RoundRobin => Round(players.next_multiple_of(2).saturating_sub(1)),
        }
    }
}

/// How many games a pair plays, one after the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Legs {
    #[default]
    One = 1,
    /// Each player has White once, from the same opening.
    Two = 2,
}

impl Legs {
    pub fn new(count: i64) -> Option<Self> {
        match count {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }

    pub const fn count(self) -> usize {
        self as usize
    }
}

/// Where the games are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// All of a round's games are played at once, each in a thread.
    Threads,
    /// Games are played one at a time in the channel itself, as at the console.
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
