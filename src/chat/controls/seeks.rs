//! The buttons for finding an opponent, and for blocking one.

use crate::model::{MatchId, SeekId, Stamped};

buttons!(SeekButton {
    Cancel(own: Stamped<SeekId>) = "end-seek",
    Take(own: Stamped<SeekId>, theirs: Stamped<SeekId>) = "take-seek",
    /// Blocks the opponent in this game.
    Block(game: Stamped<MatchId>) = "block",
});
