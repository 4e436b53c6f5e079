//! The move pad: a turn made by tapping. Its whole state travels in its buttons.

mod keys;
mod path;
mod stage;
#[cfg(test)]
mod tests;
mod view;

pub use path::Path;
pub use stage::{Progress, Stage};
pub use view::Pad;

use crate::model::{MatchId, PuzzleId, Version};

/// What the turn is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Match(MatchId, Version),
    Lesson(usize),
    Puzzle(PuzzleId),
}
