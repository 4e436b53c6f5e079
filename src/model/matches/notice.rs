//! What players are told of a match. It is stored as JSON, so a released name must keep its
//! meaning.

use serde::{Deserialize, Serialize};

use super::OfferKind;
use crate::{
    model::{OfferId, common::ColorName},
    rules::Color,
};

/// Something that happened in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The match begins, or goes on in a new place.
    Started,
    /// This many turns were played. The last of them may have ended the game.
    Played(usize),
    TakenBack,
    /// The game ended without a turn being played.
    Ended,
    /// A moderator ruled that this side loses.
    Forfeited(#[serde(with = "ColorName")] Color),
    Aborted(AbortCause),
    Reminder,
    /// The side to move gets its board again, after it was kept from moving.
    ShownAgain,
    /// This side has lost its place. Only a player in another place is told.
    PlaceLost(#[serde(with = "ColorName")] Color),
    Offered(OfferId),
    /// An offer was declined. Only a player in another place is told, who cannot see the answer.
    Declined(OfferKind),
    /// This side asks for a rematch of a game that was played from two places.
    RematchAsked(#[serde(with = "ColorName")] Color),
    /// The game has put this side on the global leaderboard.
    Listed(#[serde(with = "ColorName")] Color),
    Voided,
    /// All of this side's games on the server are void. This is the pair's last.
    AllVoided(#[serde(with = "ColorName")] Color),
    /// This side is ready for the next game of the series.
    Ready(#[serde(with = "ColorName")] Color),
    /// The series has ended, with this game or while it waited for the next.
    SeriesOver,
}

impl Notice {
    pub const fn shows_board(self) -> bool {
        !matches!(
            self,
            Self::Reminder
                | Self::PlaceLost(_)
                | Self::Offered(_)
                | Self::Declined(_)
                | Self::RematchAsked(_)
                | Self::Listed(_)
                | Self::Voided
                | Self::AllVoided(_)
                | Self::Ready(_)
                | Self::SeriesOver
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
    /// It could have no thread, and its channel was not free.
    NoThread,
}
