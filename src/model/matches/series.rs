//! Games that follow one another between the same two players, and their score.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    model::{Points, Timestamp, common::ColorName},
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
    /// The series ends with this game, as the next was not allowed to start or was not waited for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cut_short: bool,
    /// Set on a finished game of a fast series, until the next begins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait: Option<SeriesWait>,
    /// What White scored in each game, if this is the traditional match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    whites_points: Option<[Option<Points>; 10]>,
}

/// The next game of a fast series waits until both players are ready. It is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesWait {
    pub until: Timestamp,
    pub ready: Option<Readiness>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Readiness {
    #[serde(with = "ColorName")]
    pub color: Color,
    pub since: Timestamp,
}

impl SeriesWait {
    pub const LONGEST: Duration = Duration::from_hours(24);
    /// Someone who has waited longer may have walked away, and is asked again.
    pub const READY_FOR: Duration = Duration::from_mins(5);

    pub fn ready_at(self, now: Timestamp) -> Option<Color> {
        let ready = self.ready?;
        (now.since(ready.since) < Self::READY_FOR).then_some(ready.color)
    }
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
        if !self.is_traditional() {
            return None;
        }

        let pairs_played = self.games_played() as usize / 2;
        Opening::ALL.get(pairs_played)?.turn_from(start)
    }

    pub fn is_traditional(self) -> bool {
        self.length == Some(SeriesLength::TRADITIONAL)
    }

    /// The traditional match's score in each opening so far, by the colours of game `number`,
    /// counted from 0.
    pub fn by_opening(self, number: u32) -> Vec<(Opening, ByColor<Points>)> {
        let games = self.whites_points.unwrap_or_default();
        let mut table = Vec::new();
        for (opening, &[first, second]) in Opening::ALL.into_iter().zip(games.as_chunks().0) {
            // A match that began under an earlier version has not kept its first games.
            if first.is_none() {
                continue;
            }
            let first_white = if number.is_multiple_of(2) {
                Color::White
            } else {
                Color::Black
            };
            let mut score = ByColor::<Points>::default();
            for (points, white) in [(first, first_white), (second, !first_white)] {
                if let Some(points) = points {
                    score[white] = score[white] + points;
                    score[!white] = score[!white] + points.rest_of_game();
                }
            }
            table.push((opening, score));
        }
        table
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

        let white = match outcome.winner {
            Some(Color::White) => Points::WIN,
            Some(Color::Black) => Points::ZERO,
            None => Points::DRAW,
        };
        let mut next = Self {
            white: self.white + white,
            black: self.black + white.rest_of_game(),
            wait: None,
            ..self
        };
        if self.is_traditional() {
            let games = next.whites_points.get_or_insert_default();
            if let Some(points) = games.get_mut(self.games_played() as usize) {
                *points = Some(white);
            }
        }
        next
    }

    pub const fn with_colors_swapped(self) -> Self {
        Self {
            white: self.black,
            black: self.white,
            ..self
        }
    }
}
