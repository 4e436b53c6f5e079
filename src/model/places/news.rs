//! What a server's news channel is told. It is stored as JSON, so a released name keeps its meaning.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Month, Timestamp};

const DAY: Duration = Duration::from_hours(24);
/// A game that ended just before midnight is stored by then.
const AFTER_MIDNIGHT: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// That of the day with this number since 1970.
    Puzzle(i64),
    Champions(Month),
}

impl News {
    /// The latest that there is at this time.
    pub fn latest(now: Timestamp) -> [Self; 2] {
        [
            Self::Champions(Month::of(now - AFTER_MIDNIGHT).previous()),
            Self::Puzzle(now.days()),
        ]
    }

    pub fn next_due(now: Timestamp) -> Timestamp {
        Timestamp(0) + DAY * (now - AFTER_MIDNIGHT).days() as u32 + DAY + AFTER_MIDNIGHT
    }
}
