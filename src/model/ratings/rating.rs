//! A Glicko-2 rating, and the pools in which ratings are kept.

use std::time::Duration;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{GameResult, Tally};
use crate::{
    model::{ServerId, Timestamp},
    rules::Variant,
};

const CONFIG: Glicko2Config = Glicko2Config {
    tau: 0.5,
    ..Glicko2Config::new()
};
/// A rating's deviation grows once for each such period without a game.
const IDLE_PERIOD: Duration = Duration::from_hours(5 * 24);

/// Those who are rated against each other: one server's players of a variant, or everyone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RatingPool {
    pub server: Option<ServerId>,
    pub variant: Variant,
}

/// One player's Glicko-2 rating in one pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub played_at: Timestamp,
    pub tally: Tally,
    /// How many different people the games were against.
    pub opponents: i64,
}

impl Rating {
    pub fn newcomer(now: Timestamp) -> Self {
        Self {
            value: 1500.0,
            deviation: 350.0,
            volatility: 0.06,
            played_at: now,
            tally: Tally::default(),
            opponents: 0,
        }
    }

    pub fn after_game(self, opponent: Self, score: GameResult, now: Timestamp) -> Self {
        let outcome = match score {
            GameResult::Win => Outcomes::WIN,
            GameResult::Draw => Outcomes::DRAW,
            GameResult::Loss => Outcomes::LOSS,
        };
        let (new, _) = glicko2(
            &self.timed_at(now),
            &opponent.timed_at(now),
            &outcome,
            &CONFIG,
        );
        let mut tally = self.tally;
        tally.count(score);
        Self {
            value: new.rating,
            deviation: new.deviation,
            volatility: new.volatility,
            played_at: now,
            tally,
            ..self
        }
    }

    /// Undoes a game's gain over `before` if it `is_withheld`. The game still counts in the tally.
    pub fn without_withheld_gain(self, before: Self, is_withheld: bool) -> Self {
        if is_withheld && self.value > before.value {
            Self {
                tally: self.tally,
                played_at: self.played_at,
                ..before
            }
        } else {
            self
        }
    }

    /// The rating with its deviation grown for the time since the last game.
    fn timed_at(self, now: Timestamp) -> Glicko2Rating {
        let idle_periods = now.since(self.played_at).as_secs() / IDLE_PERIOD.as_secs();
        let mut rating = Glicko2Rating {
            rating: self.value,
            deviation: self.deviation,
            volatility: self.volatility,
        };
        for _ in 0..idle_periods {
            rating = decay_deviation(&rating);
        }
        rating
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// A line of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Someone who is not on the leaderboard has none. Equals share one.
    pub rank: Option<i64>,
    pub name: String,
    pub rating: Rating,
}

#[cfg(test)]
mod tests {

    use super::*;

    const NOW: Timestamp = Timestamp(0);

    #[test]
    fn a_first_decisive_game_gives_1662_and_1338() {
        let new = Rating::newcomer(NOW);
        let after = |score| new.after_game(new, score, NOW).value.round() as i64;
        assert_eq!(after(GameResult::Win), 1662);
        assert_eq!(after(GameResult::Draw), 1500);
        assert_eq!(after(GameResult::Loss), 1338);
    }

    #[test]
    fn the_deviation_grows_by_one_period_per_five_idle_days() {
        let settled = Rating {
            deviation: 60.0,
            ..Rating::newcomer(NOW)
        };
        let after_days = |days: u64| {
            settled
                .timed_at(NOW + Duration::from_secs(days * 86_400))
                .deviation
        };
        let period = 0.06 * 173.7178_f64;
        assert!((after_days(4) - 60.0).abs() < 1e-9);
        assert!((after_days(11) - (3600.0 + 2.0 * period * period).sqrt()).abs() < 1e-9);
    }
}
