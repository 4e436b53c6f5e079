//! A puzzle, and the steps of its solution.

use super::{difficulty::Difficulty, theme::PuzzleTheme};
use crate::{
    engine::coach::Line,
    model::PuzzleId,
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
        let Some(position) = self.position_at(step) else {
            return false;
        };
        let Some(solution) = self.solution_at(step) else {
            return false;
        };
        position.try_play(turn) == Ok(position.play_unchecked(solution))
    }

    /// The turn that leads from the solution of `step` to the next step. None after the last.
    pub fn reply(&self, step: usize) -> Option<Turn> {
        let replies = self.line.turns.iter().skip(1).step_by(2);
        replies.take(self.steps - 1).nth(step).copied()
    }
}
