//! Wins, draws and losses, from one player's side.

use std::ops::Add;

use crate::{model::Points, rules::Color};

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
        match winner {
            None => Self::Draw,
            Some(winner) if winner == color => Self::Win,
            Some(_) => Self::Loss,
        }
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

    pub const fn points(self) -> Points {
        Points::DRAW.times((2 * self.wins + self.draws) as usize)
    }

    pub fn count(&mut self, result: GameResult) {
        match result {
            GameResult::Win => self.wins += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Loss => self.losses += 1,
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self {
            wins: self.wins + more.wins,
            draws: self.draws + more.draws,
            losses: self.losses + more.losses,
        }
    }
}
