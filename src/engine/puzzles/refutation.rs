//! Shows what is wrong with a wrong answer to a puzzle.

use super::puzzle::Puzzle;
use crate::{
    engine::{coach::Line, search::Engine},
    rules::{Game, Turn},
};

impl Engine {
    /// The line that shows what is wrong with `turn` at `step`, beginning with it. None if it is
    /// right, or not legal.
    pub fn refute(&mut self, puzzle: &Puzzle, step: usize, turn: Turn) -> Option<Line> {
        if puzzle.solves(step, turn) {
            return None;
        }
        let game = Game::new(puzzle.position_at(step)?);
        let mistake = self.assess(&game, turn)?;
        Some(mistake.refutation(&self.assess(&game, puzzle.solution_at(step)?)?))
    }
}
