//! The puzzles that the bot poses.

mod daily;
mod difficulty;
mod puzzle;
mod refutation;
mod rows;
#[cfg(test)]
mod tests;
mod theme;

pub use daily::DailyPuzzles;
pub use difficulty::Difficulty;
pub use puzzle::{OtherWin, Puzzle};
pub(super) use rows::{HEADING, PuzzleStub};
pub(super) use theme::could_go_on;
