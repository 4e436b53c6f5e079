//! How much someone must have played before a leaderboard ranks them with the others.

use super::{Rating, RatingPool};

#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    pub games: i64,
    /// How many different people those games must be against.
    pub opponents: i64,
}

/// What a player still needs to reach a threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortfall {
    /// This includes a game against each of the new `opponents`.
    pub games: i64,
    pub opponents: i64,
}

impl Threshold {
    pub const SERVER: Self = Self {
        games: 5,
        opponents: 3,
    };
    pub const GLOBAL: Self = Self {
        games: 8,
        opponents: 8,
    };

    pub fn shortfall(self, rating: Rating) -> Shortfall {
        let opponents = (self.opponents - rating.opponents).max(0);
        Shortfall {
            games: (self.games - rating.tally.games()).max(opponents),
            opponents,
        }
    }

    pub fn is_reached_by(self, rating: Rating) -> bool {
        self.shortfall(rating).is_none()
    }
}

impl Shortfall {
    pub const fn is_none(self) -> bool {
        self.games == 0
    }
}

impl RatingPool {
    pub const fn threshold(self) -> Threshold {
        match self.server {
            Some(_) => Threshold::SERVER,
            None => Threshold::GLOBAL,
        }
    }

    /// Whether the pool's leaderboards have room for this rating. A server's have for all.
    pub fn admits(self, rating: Rating) -> bool {
        self.server.is_some() || self.threshold().is_reached_by(rating)
    }
}

impl Rating {
    /// Whether it rests on too few games to say much, in whichever pool.
    pub fn is_provisional(self) -> bool {
        !Threshold::SERVER.is_reached_by(self)
    }
}
