//! Games that follow one another between the same two players, and their score.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    model::Points,
    rules::{ByColor, Color, Opening, Outcome, Position, Termination, Turn},
};

/// How many games a series has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeriesLength {
    games: u32,
}

impl SeriesLength {
    pub const RANGE: RangeInclusive<i64> = 1..=10;
    /// Each of the five openings, once with each player as White.
    pub const TRADITIONAL: Self = Self { games: 10 };

    pub fn new(games: i64) -> Option<Self> {
        Self::RANGE.contains(&games).then_some(Self {
            games: games as u32,
        })
    }

    pub const fn games(self) -> u32 {
        self.games
    }
}

/// The score of a series before one of its games, by that game's colours. It is stored as JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// With `None`, each further game is asked for as a rematch.
    pub length: Option<SeriesLength>,
    white: Points,
    black: Points,
    /// The ordinary game that follows a vela is rated if the one before it was.
    pub rated_before_vela: bool,
    /// The series ends with this game, as the next was not allowed to start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cut_short: bool,
}

impl Series {
    /// A new series. A length of one game counts as no length.
    pub fn of(length: SeriesLength) -> Self {
        Self {
            length: (length.games() > 1).then_some(length),
            ..Self::default()
        }
    }

    pub const fn score(self) -> ByColor<Points> {
        ByColor {
            white: self.white,
            black: self.black,
        }
    }

    pub const fn games_played(self) -> u32 {
        // Each game hands out two half points.
        let half_points = self.white.halves() + self.black.halves();
        half_points / 2
    }

    pub fn has_games_left(self) -> bool {
        self.length
            .is_some_and(|length| self.games_played() < length.games())
    }

    /// The opening that a traditional series prescribes for White in its next game.
    pub fn first_turn(self, start: Position) -> Option<Turn> {
        if self.length != Some(SeriesLength::TRADITIONAL) {
            return None;
        }

        let pairs_played = self.games_played() as usize / 2;
        Opening::ALL.get(pairs_played)?.turn_from(start)
    }

    pub fn leader(self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.score()[color] > self.score()[!color])
    }

    /// An aborted game counts for nothing.
    pub fn after(self, outcome: Outcome) -> Self {
        if outcome.termination == Termination::Aborted {
            return self;
        }

        let (white, black) = match outcome.winner {
            Some(Color::White) => (Points::WIN, Points::ZERO),
            Some(Color::Black) => (Points::ZERO, Points::WIN),
            None => (Points::DRAW, Points::DRAW),
        };
        Self {
            white: self.white + white,
            black: self.black + black,
            ..self
        }
    }

    pub const fn with_colors_swapped(self) -> Self {
        Self {
            white: self.black,
            black: self.white,
            ..self
        }
    }
}
