use super::{
    path::Path,
    records::{GameRef, Notes},
};
use crate::model::{MatchId, Stamped};

buttons!(CoachButton {
    Hint(game: Stamped<MatchId>) = "hint",
    Analyze(game: GameRef) = "analyze",
    /// Shows the one with this place among the notes.
    TurningPoint(game: GameRef, place: usize, notes: Notes) = "point",
    /// Steps through the game in a new message, so that the analysis stays.
    Walk(game: GameRef, turns: usize, notes: Notes) = "walk",
    /// Opens a pad at the turn of its one note.
    Retry(game: GameRef, note: Notes) = "retry",
    Tap(game: GameRef, note: Notes, path: Path) = "pad:retry",
});
