use super::GameRef;
use crate::model::{MatchId, Stamped};

buttons!(CoachButton {
    Hint(game: Stamped<MatchId>) = "hint",
    Analyze(game: GameRef) = "analyze",
});
