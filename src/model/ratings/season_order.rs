//! The order by a month's points.

use super::{Rival, Tally, rivals::Credit};

/// These count whoever they are against. They are fewer than any winning record of five games has.
const FREE_HALF_POINTS: i64 = 5;
/// Points, unlike a rating, would otherwise grow for as long as one opponent keeps losing.
const MOST_HALF_POINTS_FROM_ONE: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonScore {
    pub tally: Tally,
    /// Not all of the points count for the order.
    pub is_held_back: bool,
    /// The sort key: the points that count, the credit of someone held back, and all points. Equals share a rank.
    pub standing: i64,
}

impl SeasonScore {
    /// None for a month without a game.
    pub fn of(rivals: &[Rival]) -> Option<Self> {
        let tally: Tally = rivals.iter().map(|rival| rival.in_month).sum();
        let credit = Credit::of(rivals, |rival| rival.in_month);
        let vouching = rivals
            .iter()
            .filter(|rival| credit == Credit::Proven && rival.vouches());
        let vouched: i64 = vouching
            .map(|rival| rival.in_month.half_points().min(MOST_HALF_POINTS_FROM_ONE))
            .sum();
        let all = tally.half_points();
        let counted = vouched.max(all.min(FREE_HALF_POINTS));
        let is_held_back = counted < all;
        let standing = counted << 32
            | if is_held_back {
                (credit as i64) << 28
            } else {
                0
            }
            | all;
        (tally.games() > 0).then_some(Self {
            tally,
            is_held_back,
            standing,
        })
    }
}

/// A line of a month's leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonStanding {
    /// Someone who stays off the leaderboard has none.
    pub rank: Option<i64>,
    pub name: String,
    pub tally: Tally,
    pub is_held_back: bool,
}
