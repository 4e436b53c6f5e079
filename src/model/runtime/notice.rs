//! What the outbox holds. It is stored as JSON, so a released name keeps its meaning.

use serde::{Deserialize, Serialize};

use super::ShardKey;
use crate::{
    model::{
        ChannelId, MatchId, News, OfferId, OfferKind, PlayerId, ServerId, ShowingNumber,
        TournamentId, TournamentNews, common::ColorName,
    },
    rules::Color,
};

/// Something that happened in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The match begins, or goes on in a new place.
    Started,
    /// This many turns, the last of which may have ended the game.
    Played(usize),
    TakenBack,
    /// An end that came without a turn.
    Ended,
    /// A moderator ruled that this side loses.
    Forfeited(#[serde(with = "ColorName")] Color),
    Aborted(AbortCause),
    Reminder,
    Offered(OfferId),
    /// For a player elsewhere, who cannot see the answer being given.
    Declined(OfferKind),
    /// From this side, after a game across places.
    RematchAsked(#[serde(with = "ColorName")] Color),
}

impl Notice {
    pub const fn shows_board(self) -> bool {
        !matches!(
            self,
            Self::Reminder | Self::Offered(_) | Self::Declined(_) | Self::RematchAsked(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AbortCause {
    Player(#[serde(with = "ColorName")] Color),
    Moderator,
    /// A flag fell before both had moved.
    Time,
    /// What is stored of the game cannot be read.
    Damage,
}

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
    /// For the channel in which it is held.
    Tournament {
        id: TournamentId,
        news: TournamentNews,
    },
}

impl Announcement {
    pub const fn about(self) -> Option<(MatchId, Notice)> {
        match self {
            Self::Match { id, notice, .. } | Self::Direct { id, notice, .. } => Some((id, notice)),
            Self::News { .. } | Self::Tournament { .. } => None,
        }
    }
}

/// An announcement, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub announcement: Announcement,
    /// Those with the same one go in order. For a DM it is the person's id.
    pub channel: ChannelId,
    pub shard: ShardKey,
    /// It goes with this server's purge.
    pub server: Option<ServerId>,
    /// It goes with this person's erasure.
    pub player: Option<PlayerId>,
    /// It can go only as the answer to an interaction.
    pub awaits_interaction: bool,
}
