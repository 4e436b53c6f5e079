//! The buttons of hints and of a game's analysis.

use super::{
    path::Path,
    records::{GameRef, Notes},
};
use crate::model::{MatchId, Stamped};

buttons!(CoachButton {
    Hint(game: Stamped<MatchId>) = "hint",
    Analyze(game: GameRef) = "analyze",
    /// Goes back to an analysis's first page.
    Graph(game: GameRef) = "graph",
    /// Shows the turning point whose index among the notes is `place`.
    TurningPoint(game: GameRef, place: usize, notes: Notes) = "point",
    /// Shows the better turn that its single note names.
    Better(game: GameRef, note: Notes) = "better",
    /// Steps through the game in a new message, so that the analysis stays.
    Walk(game: GameRef, turns: usize, notes: Notes) = "walk",
    /// Opens a pad at the turn that its single note is about.
    Retry(game: GameRef, note: Notes) = "retry",
    Tap(game: GameRef, note: Notes, path: Path) = "pad:retry",
});
