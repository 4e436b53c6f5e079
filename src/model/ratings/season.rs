//! A month's points.

use std::collections::{BTreeMap, HashMap};

use super::Tally;
use crate::model::{Month, PlayerId, Points};

/// Some of a player's games against one opponent, in one pool and month.
#[derive(Clone, Copy, Debug)]
pub struct RivalResults {
    pub opponent: PlayerId,
    pub month: Month,
    /// The opponent had erased themselves since the two last met, so the games give no points.
    pub is_withheld: bool,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeasonScore {
    pub tally: Tally,
    /// The points that count.
    pub points: Points,
}

impl SeasonScore {
    /// Points, unlike a rating, would otherwise grow for as long as one opponent keeps losing.
    pub const MOST_FROM_ONE: Points = Points::WIN.times(10);

    /// One player's score in each month in which they have played.
    pub fn by_month(results: &[RivalResults]) -> BTreeMap<Month, Self> {
        let mut scores = BTreeMap::<Month, Self>::new();
        let mut taken = HashMap::<(Month, PlayerId), Points>::new();
        for result in results {
            let score = scores.entry(result.month).or_default();
            score.tally = score.tally + result.tally;
            if !result.is_withheld {
                let points = taken.entry((result.month, result.opponent)).or_default();
                *points = *points + result.tally.points();
            }
        }
        for ((month, _), points) in taken {
            let score = scores.entry(month).or_default();
            score.points = score.points + points.min(Self::MOST_FROM_ONE);
        }
        scores
    }

    pub fn is_capped(self) -> bool {
        self.points < self.tally.points()
    }
}

/// A line of a month's leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonStanding {
    pub rank: i64,
    pub name: String,
    pub score: SeasonScore,
}
