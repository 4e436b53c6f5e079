//! What the outbox holds. It is stored as JSON, so a released name must keep its meaning.

use serde::{Deserialize, Serialize};

use crate::{
    model::{
        MatchId, News, Notice, SeekNotice, ServerId, ShowingNumber, TournamentId, TournamentNews,
        common::ColorName,
    },
    rules::Color,
};

/// A message that is to be sent. It is worded when it goes, from the state at that time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    /// For one of the places where a match is shown.
    Match {
        id: MatchId,
        showing: ShowingNumber,
        notice: Notice,
    },
    /// For a player who asked to hear of slow games by DM.
    Direct {
        id: MatchId,
        #[serde(with = "ColorName")]
        color: Color,
        notice: Notice,
    },
    /// For a server's news channel.
    News { server: ServerId, news: News },
    /// For the place where a seek was made.
    Seek(SeekNotice),
    /// For the channel in which a tournament is held.
    Tournament {
        id: TournamentId,
        news: TournamentNews,
    },
}

impl Announcement {
    /// The match and the notice, if the announcement is about a match.
    pub const fn about(self) -> Option<(MatchId, Notice)> {
        match self {
            Self::Match { id, notice, .. } | Self::Direct { id, notice, .. } => Some((id, notice)),
            Self::News { .. } | Self::Seek(_) | Self::Tournament { .. } => None,
        }
    }
}
