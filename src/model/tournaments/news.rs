//! What is posted in a tournament's channel.

use serde::{Deserialize, Serialize};

use crate::model::{MatchId, PlayerId, Round};

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentNews {
    /// The invitation to join.
    Poster,
    Round(Round),
    Removed(PlayerId),
    Corrected(MatchId),
    /// The podium, or the news that the tournament was cancelled.
    Ended,
}
