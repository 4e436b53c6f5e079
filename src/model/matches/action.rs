//! All that can happen to a match, and why it may not.

use super::{OfferKind, PremoveError, Showing, ShowingNumber};
use crate::{
    model::{AbortCause, ChannelId, OfferId, Timestamp, Version},
    rules::{Color, Turn},
};

/// One that has a `version` counts only in the position that its sender saw.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play {
        by: Color,
        version: Version,
        turn: Turn,
    },
    ComputerPlays {
        version: Version,
        turn: Turn,
        offers_draw: bool,
    },
    /// Offering a draw that is on offer accepts it. The computer grants whatever reaches it.
    Offer {
        by: Color,
        version: Version,
        kind: OfferKind,
    },
    Answer {
        by: Color,
        offer: OfferId,
        accept: bool,
    },
    Resign {
        by: Color,
        version: Version,
    },
    /// Resigns whatever the position, as one does who is erased.
    Leave(Color),
    /// A moderator resigns for this side.
    Forfeit(Color),
    Abort(AbortCause),
    Premove {
        by: Color,
        version: Version,
        line: Vec<Turn>,
    },
    ClearPremoves(Color),
    /// Two people who played from different places want to again. The second to ask meets the first.
    AskRematch(Color),
    /// Drops the flag or sends the reminder, if one is due.
    CheckClock,
    /// The side to move could not play between these times, through no fault of its own.
    GiveBack {
        version: Version,
        from: Timestamp,
        to: Timestamp,
    },
    ThreadOpened {
        showing: ShowingNumber,
        thread: ChannelId,
    },
    /// The channel was deleted. With `to_parent`, the match goes on in the one that held it.
    LosePlace {
        channel: ChannelId,
        to_parent: bool,
    },
    /// Gives seats whose place was lost a new one.
    Relocate(Box<Showing>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionError {
    /// The match has ended, or has moved on from what the sender saw.
    Stale,
    Damaged,
    NotYourTurn,
    TimeRanOut,
    IllegalTurn,
    TooLateToAbort,
    NothingToTakeBack,
    AlreadyOffered,
    OfferLapsed,
    OwnOffer,
    RematchPending,
    PremoveOnOwnTurn,
    Premove(PremoveError),
}

impl Action {
    /// The player who sent it.
    pub const fn sender(&self) -> Option<Color> {
        match *self {
            Self::Play { by, .. }
            | Self::Offer { by, .. }
            | Self::Answer { by, .. }
            | Self::Resign { by, .. }
            | Self::Premove { by, .. }
            | Self::ClearPremoves(by)
            | Self::Abort(AbortCause::Player(by)) => Some(by),
            _ => None,
        }
    }

    pub const fn version(&self) -> Option<Version> {
        match *self {
            Self::Play { version, .. }
            | Self::ComputerPlays { version, .. }
            | Self::Offer { version, .. }
            | Self::Resign { version, .. }
            | Self::Premove { version, .. }
            | Self::GiveBack { version, .. } => Some(version),
            _ => None,
        }
    }
}
