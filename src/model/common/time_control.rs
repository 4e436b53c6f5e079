//! Time controls, and how they are written. `matches/typed_control.rs` reads them.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

// These units are in seconds.
pub const MINUTE: u64 = 60;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// How long the players may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    /// Time for the whole game, and more after each turn: `10+5`.
    Increment { base: Duration, increment: Duration },
    /// The same limit for every turn: `3d`.
    PerTurn(Duration),
}

impl TimeControl {
    /// The time that each side has for its first turn.
    pub const fn initial(self) -> Duration {
        match self {
            Self::Increment { base, .. } => base,
            Self::PerTurn(limit) => limit,
        }
    }

    /// Whether players are expected to go away between their turns.
    pub const fn is_slow(self) -> bool {
        self.initial().as_secs() >= HOUR
    }

    /// Returns `span` in the largest unit that divides it, and that unit's letter.
    pub fn in_units(span: Duration) -> (u64, &'static str) {
        let seconds = span.as_secs();
        for (unit, letter) in [(DAY, "d"), (HOUR, "h"), (MINUTE, "m")] {
            if seconds.is_multiple_of(unit) {
                return (seconds / unit, letter);
            }
        }
        (seconds, "s")
    }
}

impl Default for TimeControl {
    fn default() -> Self {
        Self::PerTurn(Duration::from_secs(3 * DAY))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Increment { base, increment } => {
                let base = base.as_secs();
                let increment = increment.as_secs();
                if base.is_multiple_of(MINUTE) {
                    write!(f, "{}+{increment}", base / MINUTE)
                } else {
                    write!(f, "{base}s+{increment}")
                }
            }
            Self::PerTurn(limit) => {
                let (count, unit) = Self::in_units(limit);
                write!(f, "{count}{unit}")
            }
        }
    }
}
