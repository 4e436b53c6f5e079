//! The order by rating.

use super::{Rating, Rival, rivals::Credit};
use crate::model::PlayerId;

/// Glicko-2 gives a volatility on its own scale, of which this is the unit in rating points.
const GLICKO_SCALE: f64 = 173.7178;

/// A leaderboard's sort key: a group's base, and thousandths of a rating point. It is never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankKey(pub i64);

/// What one game did to a rating, and how sure that was afterwards.
#[derive(Clone, Copy, Debug)]
pub struct RatingStep {
    pub opponent: PlayerId,
    pub gain: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl RankKey {
    const PROVISIONAL: i64 = 1_000_000_000;
    const UNPROVEN: i64 = 1_400_000_000;
    const CONTESTED: i64 = 1_700_000_000;
    const PROVEN: i64 = 2_000_000_000;

    /// With nothing held against it.
    pub fn plain(rating: Rating) -> Self {
        Self::in_group(
            if rating.established {
                Self::PROVEN
            } else {
                Self::PROVISIONAL
            },
            rating.value,
        )
    }

    /// `steps` are all the player's games, oldest first. They can be left out unless [`Self::needs_steps`].
    pub fn of(rating: Rating, rivals: &[Rival], steps: &[RatingStep]) -> Self {
        match Credit::of(rivals, |rival| rival.ever) {
            _ if !rating.established => Self::plain(rating),
            Credit::Unproven => Self::in_group(Self::UNPROVEN, rating.value),
            Credit::Contested => Self::in_group(Self::CONTESTED, rating.value),
            Credit::Proven => Self::in_group(Self::PROVEN, rating.value - unearned(rivals, steps)),
        }
    }

    pub fn needs_steps(rating: Rating, rivals: &[Rival]) -> bool {
        rating.established
            && rivals.iter().any(|rival| rival.is_lone)
            && Credit::of(rivals, |rival| rival.ever) == Credit::Proven
    }

    fn in_group(base: i64, points: f64) -> Self {
        Self(base + (points * 1000.0).round() as i64)
    }
}

/// The whole points of a rating that still come from lone opponents. Each game against another wears them away
/// just as it wears away any error of a rating: by the share that the variance keeps.
fn unearned(rivals: &[Rival], steps: &[RatingStep]) -> f64 {
    let mut lone: Vec<_> = rivals
        .iter()
        .filter(|rival| rival.is_lone)
        .map(|rival| rival.id)
        .collect();
    lone.sort_unstable();
    let (mut points, mut deviation) = (0.0, Rating::FIRST_DEVIATION);
    for step in steps {
        if lone.binary_search(&step.opponent).is_ok() {
            points += step.gain;
        } else {
            points *= (step.deviation / deviation.hypot(step.volatility * GLICKO_SCALE))
                .powi(2)
                .min(1.0);
        }
        deviation = step.deviation;
    }
    points.max(0.0).floor()
}
