//! The two puzzles of each day.

use std::ops::RangeBounds;

use super::{Difficulty, Puzzle};

/// A newcomer starts at this rating, and should mostly solve the easy puzzle.
const EASY_BELOW: u16 = 1200;
const HARD_FROM: u16 = 1500;

#[derive(Clone, Copy)]
pub struct DailyPuzzles {
    pub easy: &'static Puzzle,
    pub hard: &'static Puzzle,
}

impl DailyPuzzles {
    /// `day` is counted from 1970.
    pub fn of(day: i64) -> Option<Self> {
        Some(Self {
            easy: in_turn(day, Difficulty::Easy, ..EASY_BELOW)?,
            hard: in_turn(day, Difficulty::Hard, HARD_FROM..)?,
        })
    }

    /// The day's other puzzle, if this is one of the two.
    pub fn other_than(self, puzzle: &Puzzle) -> Option<&'static Puzzle> {
        if puzzle.id == self.easy.id {
            Some(self.hard)
        } else {
            (puzzle.id == self.hard.id).then_some(self.easy)
        }
    }
}

fn in_turn(
    day: i64,
    difficulty: Difficulty,
    ratings: impl RangeBounds<u16>,
) -> Option<&'static Puzzle> {
    let fits =
        |puzzle: &&Puzzle| puzzle.difficulty == difficulty && ratings.contains(&puzzle.rating);
    let fitting: Vec<_> = Puzzle::all().iter().filter(fits).collect();
    fitting
        .get((day as usize).checked_rem(fitting.len())?)
        .copied()
}
