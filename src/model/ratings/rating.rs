use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use crate::{
    model::{ServerId, Timestamp},
    rules::{Color, Variant},
};

const CONFIG: Glicko2Config = Glicko2Config {
    tau: 0.5,
    ..Glicko2Config::new()
};
const IDLE_DAYS_PER_PERIOD: u64 = 5;

/// Those who are rated against each other: one server's players of a variant, or everyone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RatingPool {
    pub server: Option<ServerId>,
    pub variant: Variant,
}

impl RatingPool {
    /// A rating is provisional until this many games are played.
    pub const GAMES_TO_ESTABLISH: i64 = 5;

    /// Against how many people those games must be.
    pub const fn opponents_to_establish(self) -> usize {
        if self.server.is_some() { 1 } else { 3 }
    }
}

/// A result, as one player sees it. The ledger stores its number, in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Loss = 0,
    Draw = 1,
    Win = 2,
}

impl GameResult {
    pub const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    pub fn of(color: Color, winner: Option<Color>) -> Self {
        winner.map_or(Self::Draw, |winner| {
            if winner == color {
                Self::Win
            } else {
                Self::Loss
            }
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Tally {
    pub const fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }

    pub const fn half_points(self) -> i64 {
        2 * self.wins + self.draws
    }

    pub fn count(&mut self, score: GameResult) {
        match score {
            GameResult::Win => self.wins += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Loss => self.losses += 1,
        }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, more| Self {
            wins: sum.wins + more.wins,
            draws: sum.draws + more.draws,
            losses: sum.losses + more.losses,
        })
    }
}

/// One player's Glicko-2 rating in one pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub played_at: Timestamp,
    pub tally: Tally,
    pub established: bool,
}

impl Rating {
    pub const FIRST_DEVIATION: f64 = 350.0;

    pub fn newcomer(now: Timestamp) -> Self {
        Self {
            value: 1500.0,
            deviation: Self::FIRST_DEVIATION,
            volatility: 0.06,
            played_at: now,
            tally: Tally::default(),
            established: false,
        }
    }

    pub fn after_game(self, opponent: Self, score: GameResult, now: Timestamp) -> Self {
        let outcome = match score {
            GameResult::Win => Outcomes::WIN,
            GameResult::Draw => Outcomes::DRAW,
            GameResult::Loss => Outcomes::LOSS,
        };
        let (new, _) = glicko2(&self.as_of(now), &opponent.as_of(now), &outcome, &CONFIG);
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

    /// If it `is_withheld`, a game that raised the rating counts in the tally alone.
    pub fn unless_gained_on(self, before: Self, is_withheld: bool) -> Self {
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

    fn as_of(self, now: Timestamp) -> Glicko2Rating {
        let idle_periods = now.since(self.played_at).as_secs() / (IDLE_DAYS_PER_PERIOD * 86_400);
        let rating = Glicko2Rating {
            rating: self.value,
            deviation: self.deviation,
            volatility: self.volatility,
        };
        (0..idle_periods).fold(rating, |rating, _| decay_deviation(&rating))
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
    /// Someone who stays off the leaderboard has none.
    pub rank: Option<i64>,
    pub name: String,
    pub rating: Rating,
    /// It stands lower than the rating alone would put it.
    pub is_held_back: bool,
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const NOW: Timestamp = Timestamp(0);

    #[test]
    fn a_first_decisive_game_gives_1662_and_1338() {
        let new = Rating::newcomer(NOW);
        let after = |score| new.after_game(new, score, NOW).value.round() as i64;
        assert_eq!(
            [
                after(GameResult::Win),
                after(GameResult::Draw),
                after(GameResult::Loss)
            ],
            [1662, 1500, 1338]
        );
    }

    #[test]
    fn the_deviation_grows_by_one_period_per_five_idle_days() {
        let settled = Rating {
            deviation: 60.0,
            ..Rating::newcomer(NOW)
        };
        let after_days = |days: u64| {
            settled
                .as_of(NOW + Duration::from_secs(days * 86_400))
                .deviation
        };
        let period = 0.06 * 173.7178_f64;
        assert!((after_days(4) - 60.0).abs() < 1e-9);
        assert!((after_days(11) - (3600.0 + 2.0 * period * period).sqrt()).abs() < 1e-9);
    }
}
