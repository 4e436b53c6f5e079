//! **Share**, and the button under what is shared.

use super::records::GameRef;
use crate::model::{PuzzleId, UserId};

buttons!(ShareButton {
    Puzzle(puzzle: PuzzleId) = "share:puzzle",
    Game(game: GameRef) = "share:game",
    Profile = "share:profile",
    Challenge(sharer: UserId) = "share:challenge",
});
