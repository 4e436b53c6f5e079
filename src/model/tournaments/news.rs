use serde::{Deserialize, Serialize};

use super::Round;
use crate::model::{MatchId, PlayerId};

/// What a tournament's channel is told. It is stored as JSON, so a released name keeps its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentNews {
    Poster,
    Round(Round),
    Removed(PlayerId),
    Corrected(MatchId),
    /// The podium, or word that it was called off.
    Ended,
}
