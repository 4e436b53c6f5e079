//! What a match knows of the tournament that it belongs to.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Round, Stamp, Stamped, TimeControl, TournamentId};

const LEAST_TIME_TO_APPEAR: Duration = Duration::from_mins(2);
const MOST_TIME_TO_APPEAR: Duration = Duration::from_hours(24);
/// With a limit per turn of at least this, a player has that whole limit to appear.
const LONG_TURN: Duration = Duration::from_hours(1);

/// It is stored as JSON with the match, so a released name must keep its meaning.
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

    /// How long each side has for its first turn, which takes nothing off its clock. It is short
    /// enough that a no-show holds nobody up, and long enough to find the thread.
    pub fn time_to_appear(control: TimeControl) -> Duration {
        if let TimeControl::PerTurn(limit) = control
            && limit >= LONG_TURN
        {
            return limit.min(MOST_TIME_TO_APPEAR);
        }

        let initial = control.initial();
        let share = (initial / 5).clamp(LEAST_TIME_TO_APPEAR, MOST_TIME_TO_APPEAR);
        share.min(initial)
    }
}
