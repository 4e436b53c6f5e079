//! Ratings, the ledger that they can be worked out from, and the leaderboards of all time and of
//! each month. Whoever writes any of them calls `Session::lock_ratings` first.
//!
//! The column `standing` is a leaderboard's sort key. It is NULL for a player who stays off it.

mod bands;
mod champions;
mod columns;
mod history;
mod leaderboard;
mod ledger;
mod lists;
mod pools;
mod replays;
mod seasons;
mod sides;

pub use history::GlobalGame;
pub use ledger::{LedgerEntry, LedgerGame};
pub use pools::PoolRating;
pub use seasons::MonthScore;
pub use sides::RatedSide;
