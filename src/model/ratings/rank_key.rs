//! The order of a leaderboard. It changes no rating.
//!
//! Players are sorted into groups by how far their opponents vouch for their results, and by rating
//! within a group. So wins over spare accounts raise a rating, but not a place on the leaderboard.

use super::{Rating, Rival, rivals::Credibility};
use crate::model::PlayerId;

/// Glicko-2 gives a volatility on its own scale, of which this is the unit in rating points.
const GLICKO_SCALE: f64 = 173.7178;

/// A leaderboard's sort key, in which greater is better: the base of the player's group, plus their
/// rating in thousandths of a point. It is never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankKey(pub i64);

/// What one game added to a rating, and the rating's deviation and volatility afterwards.
#[derive(Clone, Copy, Debug)]
pub struct RatingStep {
    pub opponent: PlayerId,
    pub gain: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl RankKey {
    // These are the bases of the groups.
    const PROVISIONAL: i64 = 1_000_000_000;
    const UNPROVEN: i64 = 1_400_000_000;
    const CONTESTED: i64 = 1_700_000_000;
    const PROVEN: i64 = 2_000_000_000;

    /// The key that `rating` has if nothing holds the player back.
    pub fn plain(rating: Rating) -> Self {
        let base = if rating.established {
            Self::PROVEN
        } else {
            Self::PROVISIONAL
        };
        Self::in_group(base, rating.value)
    }

    /// `steps` are all the player's games, oldest first. They can be left out unless
    /// [`Self::needs_steps`] says otherwise.
    pub fn of(rating: Rating, rivals: &[Rival], steps: &[RatingStep]) -> Self {
        if !rating.established {
            return Self::plain(rating);
        }

        match Credibility::of(rivals, |rival| rival.ever) {
            Credibility::Unproven => Self::in_group(Self::UNPROVEN, rating.value),
            Credibility::Contested => Self::in_group(Self::CONTESTED, rating.value),
            Credibility::Proven => {
                let earned = rating.value - points_from_lone_rivals(rivals, steps);
                Self::in_group(Self::PROVEN, earned)
            }
        }
    }

    pub fn needs_steps(rating: Rating, rivals: &[Rival]) -> bool {
        rating.established
            && rivals.iter().any(|rival| rival.is_lone)
            && Credibility::of(rivals, |rival| rival.ever) == Credibility::Proven
    }

    fn in_group(base: i64, points: f64) -> Self {
        Self(base + (points * 1000.0).round() as i64)
    }
}

/// The whole points of a rating that still come from lone opponents. Each game against anyone else
/// shrinks them as it shrinks any error in a rating: to the share of the variance that is left.
fn points_from_lone_rivals(rivals: &[Rival], steps: &[RatingStep]) -> f64 {
    let mut lone: Vec<_> = rivals
        .iter()
        .filter(|rival| rival.is_lone)
        .map(|rival| rival.id)
        .collect();
    lone.sort_unstable();

    let mut points = 0.0;
    let mut deviation = Rating::FIRST_DEVIATION;
    for step in steps {
        if lone.binary_search(&step.opponent).is_ok() {
            points += step.gain;
        } else {
            let deviation_before = deviation.hypot(step.volatility * GLICKO_SCALE);
            let variance_left = (step.deviation / deviation_before).powi(2);
            points *= variance_left.min(1.0);
        }
        deviation = step.deviation;
    }
    points.max(0.0).floor()
}
