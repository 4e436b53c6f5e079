//! Games that follow one another between the same two players, and their score.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::rules::{ByColor, Color, Outcome, Termination};

/// How many games a series has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesLength(u32);

impl SeriesLength {
    pub const RANGE: RangeInclusive<i64> = 1..=10;
    /// Each of the five openings, once with each player as White.
    pub const TRADITIONAL: Self = Self(10);

    pub fn new(games: i64) -> Option<Self> {
        Self::RANGE.contains(&games).then_some(Self(games as u32))
    }

    pub const fn games(self) -> u32 {
        self.0
    }
}

/// A win is two and a draw one. It is written in whole points, as `1½`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HalfPoints(u32);

impl fmt::Display for HalfPoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 2, self.0 % 2) {
            (0, 1) => f.write_str("½"),
            (whole, 1) => write!(f, "{whole}½"),
            (whole, _) => write!(f, "{whole}"),
        }
    }
}

/// What has gone before a game, by that game's colours. It is stored as JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// With none, each further game is asked for as a rematch.
    pub length: Option<SeriesLength>,
    white: HalfPoints,
    black: HalfPoints,
    /// The ordinary game that follows a vela is rated if the one before it was.
    pub rated_before_vela: bool,
}

impl Series {
    /// One game is no series.
    pub fn of(length: SeriesLength) -> Self {
        Self { length: Some(length).filter(|length| length.games() > 1), ..Self::default() }
    }

    pub const fn score(self) -> ByColor<HalfPoints> {
        ByColor { white: self.white, black: self.black }
    }

    pub const fn games_played(self) -> u32 {
        self.white.0.midpoint(self.black.0)
    }

    pub fn has_games_left(self) -> bool {
        self.length.is_some_and(|length| self.games_played() < length.games())
    }

    pub fn leader(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.score()[color] > self.score()[!color])
    }

    /// An aborted game counts for nothing.
    pub fn after(self, outcome: Outcome) -> Self {
        let (white, black) = match outcome.winner {
            _ if outcome.termination == Termination::Aborted => (0, 0),
            Some(Color::White) => (2, 0),
            Some(Color::Black) => (0, 2),
            None => (1, 1),
        };
        Self { white: HalfPoints(self.white.0 + white), black: HalfPoints(self.black.0 + black), ..self }
    }

    pub const fn with_colors_swapped(self) -> Self {
        Self { white: self.black, black: self.white, ..self }
    }
}
