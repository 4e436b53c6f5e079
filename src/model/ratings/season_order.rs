//! The order of a month's leaderboard, which goes by points.

use super::{Rival, Tally, rivals::Credibility};

/// This many half points count whoever the opponents were. Any winning record of five games has
/// more.
const FREE_HALF_POINTS: i64 = 5;
/// Points, unlike a rating, would otherwise grow for as long as one opponent keeps losing.
const MOST_HALF_POINTS_FROM_ONE: i64 = 20;

// These are the bits at which the parts of a sort key begin.
const COUNTED_SHIFT: u32 = 32;
const CREDIBILITY_SHIFT: u32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonScore {
    pub tally: Tally,
    /// Whether some of the points do not count for the order.
    pub is_held_back: bool,
    /// The sort key. From its high bits down, it holds the points that count, the credibility of a
    /// player who is held back, and all points. Equal keys share a rank.
    pub standing: i64,
}

impl SeasonScore {
    /// Returns `None` for a month without a game.
    pub fn of(rivals: &[Rival]) -> Option<Self> {
        let tally: Tally = rivals.iter().map(|rival| rival.in_month).sum();
        if tally.games() == 0 {
            return None;
        }

        let credibility = Credibility::of(rivals, |rival| rival.in_month);
        let mut vouched = 0;
        if credibility == Credibility::Proven {
            for rival in rivals.iter().filter(|rival| rival.vouches()) {
                vouched += rival.in_month.half_points().min(MOST_HALF_POINTS_FROM_ONE);
            }
        }

        let all = tally.half_points();
        let counted = vouched.max(all.min(FREE_HALF_POINTS));
        let is_held_back = counted < all;

        let mut standing = (counted << COUNTED_SHIFT) | all;
        if is_held_back {
            standing |= (credibility as i64) << CREDIBILITY_SHIFT;
        }
        Some(Self {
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
