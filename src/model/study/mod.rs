//! The data behind learning the game: the analysis board, counts of openings, and puzzle ratings.

mod day_streak;
mod exploration;
mod opening_counts;
mod puzzles;

pub use day_streak::DayStreak;
pub use exploration::{Cursor, Exploration, NodeId};
pub use opening_counts::{OPENING_LENGTH, PositionKey, ResultCounts};
pub use puzzles::{PuzzleProgress, PuzzleRating, PuzzleTry};
