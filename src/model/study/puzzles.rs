//! A solver's progress, and the ratings of solvers and puzzles.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// A solver's or a puzzle's Glicko-2 rating. A first try is a game between the two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleRating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl PuzzleRating {
    /// A solver starts just above the easy puzzles, as most people come to the game new.
    const NEWCOMER: Self = Self {
        value: 1200.0,
        deviation: 350.0,
        volatility: 0.06,
    };

    /// A puzzle's rating before anyone has tried it, which is surer than a newcomer's.
    pub fn mined(rating: u16) -> Self {
        Self {
            value: rating.into(),
            deviation: 150.0,
            ..Self::NEWCOMER
        }
    }
}

impl From<PuzzleRating> for Glicko2Rating {
    fn from(puzzle: PuzzleRating) -> Self {
        Self {
            rating: puzzle.value,
            deviation: puzzle.deviation,
            volatility: puzzle.volatility,
        }
    }
}

impl From<Glicko2Rating> for PuzzleRating {
    fn from(glicko: Glicko2Rating) -> Self {
        Self {
            value: glicko.rating,
            deviation: glicko.deviation,
            volatility: glicko.volatility,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleProgress {
    pub solved: i64,
    /// Puzzles in a row that were solved at the first try.
    pub streak: i64,
    pub best_streak: i64,
    pub rating: Option<PuzzleRating>,
}

impl PuzzleProgress {
    /// The solver's rating, or a newcomer's if they have none yet.
    pub fn level(&self) -> PuzzleRating {
        self.rating.unwrap_or(PuzzleRating::NEWCOMER)
    }

    /// Counts a first try, and returns the puzzle's new rating.
    pub fn count(&mut self, puzzle: PuzzleRating, solved: bool) -> PuzzleRating {
        let outcome = if solved {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        let (own, puzzle) = glicko2(
            &self.level().into(),
            &puzzle.into(),
            &outcome,
            &Glicko2Config::new(),
        );
        self.rating = Some(own.into());

        if solved {
            self.solved += 1;
            self.streak += 1;
        } else {
            self.streak = 0;
        }
        self.best_streak = self.best_streak.max(self.streak);
        puzzle.into()
    }
}

/// What one person has done with one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleTry {
    /// The furthest step that they have come to, at any try.
    pub furthest_step: usize,
    /// Whether the first try solved it, once that try is over.
    pub solved: Option<bool>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_try_moves_the_solver_far_and_the_puzzle_a_little_the_other_way() {
        let after = |solved| {
            let mut progress = PuzzleProgress::default();
            let puzzle = progress.count(PuzzleRating::mined(1200), solved);
            [
                progress.level().value.round() as i64,
                puzzle.value.round() as i64,
            ]
        };
        assert_eq!(after(true), [1374, 1160]);
        assert_eq!(after(false), [1026, 1240]);
    }
}
