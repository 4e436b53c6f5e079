//! The buttons for finding an opponent, and for blocking one.

use super::field::plain_fields;
use crate::model::{MatchId, SeekId, Stamped, TimeControl};

plain_fields!(TimeControl);

buttons!(SeekButton {
    /// Looks for a rated standard game.
    Open(time: TimeControl) = "seek",
    Cancel(own: Stamped<SeekId>) = "end-seek",
    Take(own: Stamped<SeekId>, theirs: Stamped<SeekId>) = "take-seek",
    /// Blocks the opponent in this game.
    Block(game: Stamped<MatchId>) = "block",
});
