//! The order of a leaderboard: those who have reached its threshold, and then the rest, each by the
//! rating that is shown.

use super::{Rating, RatingPool};

/// A sort key, in which greater is better and equals share a rank. It is a base for the player's
/// side of the threshold, plus their rounded rating in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankKey(pub i64);

impl RankKey {
    const BELOW_THRESHOLD: Self = Self(1_000_000_000);
    pub const THRESHOLD: Self = Self(2_000_000_000);

    pub fn of(pool: RatingPool, rating: Rating) -> Self {
        let Self(base) = if pool.threshold().is_reached_by(rating) {
            Self::THRESHOLD
        } else {
            Self::BELOW_THRESHOLD
        };
        Self(base + 1000 * rating.value.round().max(0.0) as i64)
    }

    /// The lowest key that the pool's leaderboard shows.
    pub const fn lowest_in(pool: RatingPool) -> Self {
        match pool.server {
            Some(_) => Self::BELOW_THRESHOLD,
            None => Self::THRESHOLD,
        }
    }
}
