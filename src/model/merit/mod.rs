//! The order of a leaderboard, which spare accounts must not buy. It changes no rating.

mod rating_order;
mod rivals;
mod season_order;

pub use rating_order::{RankKey, RatingStep};
pub use rivals::Rival;
pub use season_order::{SeasonScore, SeasonStanding};
