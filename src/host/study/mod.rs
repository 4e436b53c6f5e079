//! Ways to get better: the coach, puzzles, lessons and the analysis board.
//!
//! - Needs: `matches`.
//! - Hears: that a match ended, whose opening it counts; expiry, of pasted games, analysis
//!   boards and past days' solvers.
//! - Schedules: `Job::CountOpenings`, which an upgrade starts, until all older games are counted.

mod coach;
mod daily;
mod expiry;
mod explorer;
mod lessons;
mod opening_counts;
mod pastes;
mod puzzles;
mod reviews;
mod surveys;

pub use coach::Coach;
pub use expiry::expire;
pub use explorer::{Explorer, PositionReport};
pub use lessons::Lessons;
pub use opening_counts::{count_earlier_games, count_opening};
pub use pastes::Pastes;
pub use puzzles::{PuzzleRequest, PuzzleScore, PuzzleStep, PuzzleVerdict, Puzzles};
pub use reviews::{ReviewCache, Reviews};
pub use surveys::SurveyCache;
