//! study

mod coach;
mod explorer;
mod lessons;
mod opening_counts;
mod pastes;
mod puzzles;
mod surveys;

pub use coach::Coach;
pub use explorer::Explorer;
pub use explorer::{EXPLORATION_LIFETIME, PositionReport};
pub use lessons::Lessons;
pub use opening_counts::count_earlier_games;
pub use pastes::PASTE_LIFETIME;
pub use pastes::Pastes;
pub use puzzles::Puzzles;
pub use puzzles::{PuzzleRequest, PuzzleScore, PuzzleStep, PuzzleVerdict, puzzle_of_day};
pub use surveys::Surveys;
