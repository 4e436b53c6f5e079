//! The buttons of puzzles.

use super::{
    Path,
    field::{named_field, plain_fields},
};
use crate::{
    engine::Difficulty,
    model::{PuzzleId, PuzzleTheme},
};

plain_fields!(PuzzleId);
named_field!(Difficulty {
    "easy" = Difficulty::Easy,
    "medium" = Difficulty::Medium,
    "hard" = Difficulty::Hard,
});
named_field!(PuzzleTheme {
    "sacrifice" = PuzzleTheme::Sacrifice,
    "short-chain" = PuzzleTheme::ShortChain,
    "quiet-trap" = PuzzleTheme::QuietTrap,
    "exact-ending" = PuzzleTheme::ExactEnding,
    "not-largest-capture" = PuzzleTheme::NotLargestCapture,
    "crowded-board" = PuzzleTheme::CrowdedBoard,
});

buttons!(PuzzleButton {
    Fresh(difficulty: Difficulty) = "puzzle",
    Daily = "puzzle:daily",
    DailyOf(difficulty: Difficulty) = "puzzle:daily",
    Next = "puzzle:next",
    Themes = "puzzle:themes",
    Themed(theme: PuzzleTheme) = "puzzle:theme",
    Mixed = "puzzle:mixed",
    Tap(puzzle: PuzzleId, path: Path) = "pad:puzzle",
    /// A tap on the pad after the puzzle's first step.
    LaterTap(puzzle: PuzzleId, step: usize, path: Path) = "pad:puzzle",
    Solution(puzzle: PuzzleId) = "solution",
});
