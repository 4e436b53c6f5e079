//! The buttons with which a match is played and ended.

use super::{Path, field::named_field};
use crate::model::{MatchId, OfferId, OfferKind, Stamped, Version};

named_field!(OfferKind { "draw" = OfferKind::Draw, "takeback" = OfferKind::Takeback });

buttons!(MatchButton {
    Move(game: Stamped<MatchId>) = "move",
    /// Like `Move`, but it shows the board if it is not the caller's turn.
    Open(game: Stamped<MatchId>) = "open",
    /// Like `Open`, but it goes on to a sequel that has begun since that time.
    Follow(game: Stamped<MatchId>, since: i64) = "follow",
    /// Opens the most urgent game in which a person waits for the caller.
    NextGame = "next-game",
    Tap(game: Stamped<MatchId>, version: Version, path: Path) = "pad:match",
    More(game: Stamped<MatchId>) = "more",
    AskToResign(game: Stamped<MatchId>) = "ask-resign",
    Resign(game: Stamped<MatchId>, version: Version) = "resign",
    /// A player aborts their own game, before both sides have moved.
    CallOff(game: Stamped<MatchId>) = "call-off",
    AskToLeaveSeries(game: Stamped<MatchId>) = "ask-leave",
    /// The caller is ready for the game that follows this one in a fast series.
    Ready(game: Stamped<MatchId>) = "ready",
    /// Ends the series that waits after this game.
    LeaveSeries(game: Stamped<MatchId>) = "leave-series",
    /// A moderator aborts a game.
    Abort(game: Stamped<MatchId>) = "abort",
    Offer(game: Stamped<MatchId>, version: Version, kind: OfferKind) = "propose",
    Answer(game: Stamped<MatchId>, offer: OfferId, accept: bool) = "offer",
    Cancel = "cancel",
});
