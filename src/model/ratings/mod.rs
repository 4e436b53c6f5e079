//! ratings

mod rating;
mod rating_order;
mod rivals;
mod season_order;
mod statistics;

pub use rating::{GameResult, Rating, RatingChange, RatingPool, Standing, Tally};
pub use rating_order::{RankKey, RatingStep};
pub use rivals::Rival;
pub use season_order::{SeasonScore, SeasonStanding};
pub use statistics::{PastResult, Statistics};
