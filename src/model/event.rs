use super::{Match, MatchId, OfferId, OwedId, Timestamp};
use crate::rules::Color;

/// Something that the bot owes a match, recorded by the transaction that caused it.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub owed: OwedId,
    pub notice: Notice,
    /// When it was taken in hand.
    pub at: Timestamp,
    /// The match as it stands afterwards.
    pub state: Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Started,
    /// A turn, which may have ended the game.
    Played,
    TakenBack,
    /// An end that came without a turn.
    Ended,
    Aborted(AbortCause),
    Reminder,
    Offered(Offer),
    /// Not a message: the computer has yet to move.
    ComputerToMove,
}

impl Notice {
    pub const fn shows_board(self) -> bool {
        matches!(self, Self::Started | Self::Played | Self::TakenBack | Self::Ended | Self::Aborted(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbortCause {
    Player(Color),
    Moderator,
    /// A flag fell before both had moved.
    Time,
}

/// A proposal that needs the opponent's consent. It lapses when the game moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: OfferId,
    pub match_id: MatchId,
    pub kind: OfferKind,
    pub by: Color,
    /// A declined offer is kept, so that it cannot be repeated in the same position.
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    Takeback,
}

impl OfferKind {
    pub const ALL: [Self; 2] = [Self::Draw, Self::Takeback];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
        }
    }
}
