//! What is posted in a server's news channel, and when.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Month, Timestamp};

const DAY: Duration = Duration::from_hours(24);
/// News waits this long, so that a game that ended just before midnight has been stored.
const AFTER_MIDNIGHT: Duration = Duration::from_mins(1);

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// The daily puzzles, by the number of their day since 1970.
    Puzzle(i64),
    /// This posts nothing, but brings the count of solvers in that day's post up to date.
    Solvers(i64),
    Champions(Month),
}

impl News {
    /// The latest post of each kind.
    pub fn latest(now: Timestamp) -> [Self; 2] {
        [
            Self::Champions(Month::of(now - AFTER_MIDNIGHT).previous()),
            Self::Puzzle(now.days()),
        ]
    }

    pub fn next_due(now: Timestamp) -> Timestamp {
        let day = (now - AFTER_MIDNIGHT).days();
        let next_midnight = Timestamp(0) + DAY * day as u32 + DAY;
        next_midnight + AFTER_MIDNIGHT
    }
}
