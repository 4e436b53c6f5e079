use super::{
    Path,
    field::{named_field, plain_fields},
};
use crate::{engine::Difficulty, model::PuzzleId};

plain_fields!(PuzzleId);
named_field!(Difficulty { "easy" = Difficulty::Easy, "medium" = Difficulty::Medium, "hard" = Difficulty::Hard });

buttons!(PuzzleButton {
    Fresh(difficulty: Difficulty) = "puzzle",
    Tap(puzzle: PuzzleId, path: Path) = "pad:puzzle",
    Solution(puzzle: PuzzleId) = "solution",
});
