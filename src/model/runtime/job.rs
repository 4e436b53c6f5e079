//! Things to do at a time. They are stored as JSON, so a released name keeps its meaning.

use serde::{Deserialize, Serialize};

use super::ShardKey;
use crate::model::{MatchId, PlayerId, SeekId, ServerId, Timestamp, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// Drop the flag or send the reminder. If neither is due after all, look again when one is.
    Clock(MatchId),
    ComputerTurn(MatchId),
    /// Count the openings of the games up to this one, which ended before such counts were kept.
    CountOpenings(MatchId),
    /// Look for an opponent again, or let the seek lapse.
    Seek(SeekId),
    /// Post what is new in the server's news channel.
    News(ServerId),
    /// Work out anew where the players after this one stand.
    RankAfter(PlayerId),
    /// Start it, begin the games that are due, pair its next round or end it.
    Tournament(TournamentId),
}

impl Job {
    /// A subject has one job at a time, and a new one takes its place.
    pub fn subject(self) -> String {
        match self {
            Self::Clock(id) | Self::ComputerTurn(id) => format!("match {id}"),
            Self::CountOpenings(_) => "openings".into(),
            Self::Seek(id) => format!("seek {id}"),
            Self::News(id) => format!("news {id}"),
            Self::RankAfter(_) => "ranking".into(),
            Self::Tournament(id) => format!("tournament {id}"),
        }
    }
}

/// A job, with when and where it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appointment {
    pub job: Job,
    pub due_at: Timestamp,
    pub shard: ShardKey,
    /// The job waits while this server has removed the bot.
    pub server: Option<ServerId>,
}
