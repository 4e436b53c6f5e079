//! Everything that can be done to a match, and the reasons for refusing it.

use super::{AbortCause, OfferKind, PremoveError, Showing, ShowingNumber};
use crate::{
    model::{ChannelId, OfferId, Version},
    rules::{Color, Turn},
};

/// An action with a `version` counts only in the position that its sender saw.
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
        offer: Option<OfferKind>,
    },
    /// Offering a draw that the opponent has offered accepts it. An offer to the computer is
    /// granted at once, so the caller asks the engine first.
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
    /// Resigns in whatever position the match is, as when the player is erased.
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
    /// Asks for a rematch of a game played from two places. It is agreed once both have asked.
    AskRematch(Color),
    /// Ends the game on time or sends the reminder, if either is due.
    CheckClock,
    /// The side to move was kept from moving. Its clock stands until it is shown the board again.
    StopClock(Version),
    /// The side to move has been shown the turn, in answer to a request.
    StartClock(Version),
    ThreadOpened {
        showing: ShowingNumber,
        thread: ChannelId,
    },
    /// The thread took no first board, so the showing waits for a thread again.
    LeaveThread(ShowingNumber),
    /// Discord refuses the showing a thread. The match goes on in the channel, or is called off.
    DoWithoutThread {
        showing: ShowingNumber,
        is_channel_free: bool,
    },
    /// The channel was deleted or locked. With `to_parent`, a thread's match goes on in the parent channel.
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
    /// The player who sent the action, for those actions that must arrive before time runs out.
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

    /// The version of the match that the sender saw.
    pub const fn version(&self) -> Option<Version> {
        match *self {
            Self::Play { version, .. }
            | Self::ComputerPlays { version, .. }
            | Self::Offer { version, .. }
            | Self::Resign { version, .. }
            | Self::Premove { version, .. }
            | Self::StopClock(version)
            | Self::StartClock(version) => Some(version),
            _ => None,
        }
    }
}
