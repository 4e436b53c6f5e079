//! What a match knows of the tournament that it belongs to.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Round;
use crate::model::{Stamp, Stamped, TimeControl, TournamentId};

/// It is stored as JSON with the match, so a released name keeps its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventLabel {
    pub id: TournamentId,
    pub stamp: Stamp,
    pub name: String,
    pub round: Round,
    /// Which of a pair's two games it is, from 1.
    pub leg: Option<usize>,
}

impl EventLabel {
    pub const fn reference(&self) -> Stamped<TournamentId> {
        Stamped {
            id: self.id,
            stamp: self.stamp,
        }
    }

    /// How long each side has for its first turn, which takes nothing off its clock. It is short enough that a no-show
    /// holds nobody up, and long enough to find the thread.
    pub fn time_to_appear(control: TimeControl) -> Duration {
        let (shortest, longest) = (Duration::from_mins(2), Duration::from_hours(24));
        match control {
            TimeControl::PerTurn(limit) if limit >= Duration::from_hours(1) => limit.min(longest),
            _ => (control.initial() / 5)
                .clamp(shortest, longest)
                .min(control.initial()),
        }
    }
}
