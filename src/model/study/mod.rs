//! The data behind learning the game: the analysis board, counts of openings, and puzzle ratings.

mod exploration;
mod opening_counts;
mod puzzles;

pub use exploration::{Cursor, Exploration, NodeId};
pub use opening_counts::{OPENING_LENGTH, PositionKey, ResultCounts};
pub use puzzles::{PuzzleProgress, PuzzleRating, PuzzleTry};
