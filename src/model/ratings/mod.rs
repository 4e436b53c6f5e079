//! Glicko-2 ratings, the order of the leaderboards, and a player's statistics. Only `rating.rs`
//! computes a rating. The rest reads results and changes none.

mod rank_key;
mod rating;
mod season;
mod statistics;
mod tally;
mod threshold;

pub use rank_key::RankKey;
pub use rating::{Rating, RatingChange, RatingPool, Standing};
pub use season::{RivalResults, SeasonScore, SeasonStanding};
pub use statistics::{PastResult, Statistics};
pub use tally::{GameResult, Tally};
pub use threshold::{Shortfall, Threshold};
