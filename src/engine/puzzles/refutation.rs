//! Shows what is wrong with a wrong answer to a puzzle.

use super::puzzle::Puzzle;
use crate::{
    engine::{coach::Line, search::Engine},
    rules::{Board, Game, Turn},
};

/// The solution and the wrong turn are each searched for this many.
const NODES: u64 = 150_000;

impl Engine {
    /// The line that shows what is wrong with `turn` at `step`, beginning with it. None if it is
    /// right, or not legal.
    pub fn refute(&mut self, puzzle: &Puzzle, step: usize, turn: Turn) -> Option<Line> {
        let position = puzzle.position_at(step)?;
        let right = Board::from(position.try_play(puzzle.solution_at(step)?).ok()?);
        let tried = Board::from(position.try_play(turn).ok()?);
        if tried == right {
            return None;
        }

        let game = Game::new(position);
        self.reset(2 * NODES);
        let solution = self.forecast(&game, NODES, |board| board == right)?;
        let mistake = self.forecast(&game, NODES, |board| board == tried)?;
        Some(mistake.by_way_of(turn).refutation(&solution))
    }
}
