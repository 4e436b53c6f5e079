//! The two puzzles of each day.

use std::{ops::RangeBounds, sync::LazyLock};

use super::{Difficulty, Puzzle};

/// A newcomer starts at this rating, and should mostly solve the easy puzzle.
const EASY_BELOW: u16 = 1200;
const HARD_FROM: u16 = 1500;
/// Puzzles of one kind have neighbouring ids, so the days go through them in strides. A prime visits
/// every puzzle before any comes again.
const STRIDE: usize = 7919;

static EASY: LazyLock<Vec<&Puzzle>> = LazyLock::new(|| fitting(Difficulty::Easy, ..EASY_BELOW));
static HARD: LazyLock<Vec<&Puzzle>> = LazyLock::new(|| fitting(Difficulty::Hard, HARD_FROM..));

#[derive(Clone, Copy)]
pub struct DailyPuzzles {
    pub easy: &'static Puzzle,
    pub hard: &'static Puzzle,
}

impl DailyPuzzles {
    /// `day` is counted from 1970.
    pub fn of(day: i64) -> Option<Self> {
        Some(Self {
            easy: in_turn(day, &EASY)?,
            hard: in_turn(day, &HARD)?,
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

fn fitting(difficulty: Difficulty, ratings: impl RangeBounds<u16>) -> Vec<&'static Puzzle> {
    let fits =
        |puzzle: &&Puzzle| puzzle.difficulty == difficulty && ratings.contains(&puzzle.rating);
    Puzzle::all().iter().filter(fits).collect()
}

fn in_turn(day: i64, puzzles: &[&'static Puzzle]) -> Option<&'static Puzzle> {
    let place = (day as usize).checked_rem(puzzles.len())? * STRIDE;
    Some(puzzles[place % puzzles.len()])
}
