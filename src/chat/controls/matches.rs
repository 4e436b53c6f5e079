use super::{Path, field::named_field};
use crate::model::{MatchId, OfferId, OfferKind, Stamped, Version};

type Game = Stamped<MatchId>;

named_field!(OfferKind { "draw" = OfferKind::Draw, "takeback" = OfferKind::Takeback });

buttons!(MatchButton {
    Move(game: Game) = "move",
    Tap(game: Game, version: Version, path: Path) = "pad:match",
    More(game: Game) = "more",
    AskToResign(game: Game) = "ask-resign",
    Resign(game: Game, version: Version) = "resign",
    /// A player's own, before both have moved.
    CallOff(game: Game) = "call-off",
    AskToLeaveSeries(game: Game) = "ask-leave",
    /// A moderator's.
    Abort(game: Game) = "abort",
    Offer(game: Game, version: Version, kind: OfferKind) = "propose",
    Answer(game: Game, offer: OfferId, accept: bool) = "offer",
    Cancel = "cancel",
});
