//! What is posted in a tournament's channel.

use serde::{Deserialize, Serialize};

use super::PauseCause;
use crate::model::{MatchId, PlayerId, Round};

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentNews {
    /// The invitation to join.
    Poster,
    Edited,
    /// Asks the players to press **Ready**. They are called in batches, and this is its number.
    CheckIn(usize),
    Round(Round),
    /// The break after this round has begun.
    Break(Round),
    Removed(PlayerId),
    Disqualified(PlayerId),
    Corrected(MatchId),
    /// This player's game waits for another fast game of theirs.
    Busy(PlayerId),
    /// The round waits, as the server no longer allows games in the channel.
    ChannelNotAllowed,
    /// The podium, or the news that the tournament was cancelled.
    Ended,
    /// Games wait, as Discord refuses their threads.
    Paused(PauseCause),
    /// This posts nothing, but archives the thread in which it is queued.
    ThreadDone,
}
