//! A puzzle, and the steps of its solution.

use super::difficulty::Difficulty;
use crate::{
    engine::coach::Line,
    model::{PuzzleId, PuzzleTheme},
    rules::{Position, Turn},
};

/// A position of `standard` in which the solver must find the one clearly best turn, once or
/// several times running. Each of those turns is a step, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its number.
    pub id: PuzzleId,
    /// The solver is to move.
    pub position: Position,
    /// The first turn to find.
    pub solution: Turn,
    /// How hard that is.
    pub difficulty: Difficulty,
    /// How many turns the solver must find, from 1 to 3.
    pub steps: usize,
    /// The solver's turns with the set replies between, and then what follows, up to the payoff.
    pub line: Line,
    /// Where its rating starts.
    pub rating: u16,
    /// What it is about. There may be no theme.
    pub themes: Vec<PuzzleTheme>,
    /// The answers that are not the solution, and win all the same.
    pub other_wins: Vec<OtherWin>,
}

/// A turn that wins at a step of a puzzle, as its solution does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OtherWin {
    /// The step at which it is played.
    pub step: usize,
    /// Any other path to the same position wins too.
    pub turn: Turn,
}

impl Puzzle {
    /// The position that the solver faces at `step`.
    pub fn position_at(&self, step: usize) -> Option<Position> {
        self.line.positions().step_by(2).take(self.steps).nth(step)
    }

    /// The turn to find at `step`.
    pub fn solution_at(&self, step: usize) -> Option<Turn> {
        let solvers_turns = self.line.turns.iter().step_by(2);
        solvers_turns.take(self.steps).nth(step).copied()
    }

    /// Whether `turn` reaches the same position as the solution of `step`.
    pub fn solves(&self, step: usize, turn: Turn) -> bool {
        self.solution_at(step)
            .is_some_and(|solution| self.are_alike(step, solution, turn))
    }

    /// Whether `turn` is known to win at `step`, though it is not the solution.
    pub fn wins_too(&self, step: usize, turn: Turn) -> bool {
        self.other_wins
            .iter()
            .any(|win| win.step == step && self.are_alike(step, win.turn, turn))
    }

    fn are_alike(&self, step: usize, known: Turn, tried: Turn) -> bool {
        self.position_at(step)
            .is_some_and(|position| position.try_play(tried) == Ok(position.play_unchecked(known)))
    }

    /// The turn that leads from the solution of `step` to the next step. None after the last.
    pub fn reply(&self, step: usize) -> Option<Turn> {
        let replies = self.line.turns.iter().skip(1).step_by(2);
        replies.take(self.steps - 1).nth(step).copied()
    }
}
