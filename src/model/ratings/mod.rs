//! Glicko-2 ratings, the order of the leaderboards, and a player's statistics. Only `rating.rs`
//! computes a rating. The rest reads results and changes none.

mod rank_key;
mod rating;
mod rivals;
mod season_order;
mod statistics;
mod tally;

pub use rank_key::{RankKey, RatingStep};
pub use rating::{Rating, RatingChange, RatingPool, Standing};
pub use rivals::Rival;
pub use season_order::{SeasonScore, SeasonStanding};
pub use statistics::{PastResult, Statistics};
pub use tally::{GameResult, Tally};
