//! What an organiser chooses for a tournament.

use std::time::Duration;

use crate::{
    model::{Round, TimeControl, Timestamp},
    rules::Variant,
};

const USUAL_BREAK: Duration = Duration::from_mins(1);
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
    /// The zone in which that time was given, as `StartMoment` names it.
    pub zone: String,
    pub repeat: Repeat,
    /// With `None`, only a fast tournament has a break between rounds.
    pub break_length: Option<Duration>,
}

impl Plan {
    pub const LONGEST_NAME: usize = 60;
    pub const LONGEST_BREAK: Duration = Duration::from_hours(7 * 24);

    /// A plan with the defaults for all but its clock.
    pub fn new(name: String, time_control: TimeControl) -> Self {
        Self {
            name,
            format: Format::default(),
            rounds: None,
            legs: Legs::default(),
            variant: Variant::default(),
            time_control,
            rated: true,
            starts_at: None,
            zone: "UTC".into(),
            repeat: Repeat::Never,
            break_length: None,
        }
    }

    pub fn break_between_rounds(&self) -> Duration {
        let usual = if self.time_control.is_slow() {
            Duration::ZERO
        } else {
            USUAL_BREAK
        };
        self.break_length.unwrap_or(usual)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Never,
    Weekly,
    Monthly,
}

impl Repeat {
    pub const ALL: [Self; 3] = [Self::Never, Self::Weekly, Self::Monthly];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Weekly => "weekly",
            Self::Monthly => "monthly",
        }
    }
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
            Self::RoundRobin => Round::for_all_to_meet(players),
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
