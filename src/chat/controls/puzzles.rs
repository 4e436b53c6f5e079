//! The buttons of puzzles.

use super::{
    Path,
    field::{named_field, plain_fields},
};
use crate::{engine::Difficulty, model::PuzzleId};

plain_fields!(PuzzleId);
named_field!(Difficulty {
    "easy" = Difficulty::Easy,
    "medium" = Difficulty::Medium,
    "hard" = Difficulty::Hard,
});

buttons!(PuzzleButton {
    Fresh(difficulty: Difficulty) = "puzzle",
    Daily = "puzzle:daily",
    DailyOf(difficulty: Difficulty) = "puzzle:daily",
    Next = "puzzle:next",
    Tap(puzzle: PuzzleId, path: Path) = "pad:puzzle",
    /// A tap on the pad after the puzzle's first step.
    LaterTap(puzzle: PuzzleId, step: usize, path: Path) = "pad:puzzle",
    Solution(puzzle: PuzzleId) = "solution",
});
