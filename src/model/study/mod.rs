//! The data behind learning the game: the analysis board, counts of openings, and puzzle ratings.

mod day_streak;
mod exploration;
mod opening_counts;
mod puzzle_theme;
mod puzzles;

pub use day_streak::DayStreak;
pub use exploration::{Cursor, Exploration, NodeId};
pub use opening_counts::{OPENING_LENGTH, PositionKey, ResultCounts};
pub use puzzle_theme::PuzzleTheme;
pub use puzzles::{PuzzleProgress, PuzzleRating, PuzzleTry};
