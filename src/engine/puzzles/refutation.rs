use super::puzzle::Puzzle;
use crate::{
    engine::{coach::Line, search::Engine},
    rules::{Board, Game, Turn},
};

/// For each of two searches.
const NODES: u64 = 150_000;

impl Engine {
    /// The line that shows what is wrong with `turn` at `step`, beginning with it. None if it is right, or not legal.
    pub fn refute(&mut self, puzzle: &Puzzle, step: usize, turn: Turn) -> Option<Line> {
        let position = puzzle.position_at(step)?;
        let result = |turn| position.try_play(turn).ok().map(Board::from);
        let (right, game) = (result(puzzle.solution_at(step)?)?, Game::new(position));
        let wrong = result(turn).filter(|&tried| tried != right)?;
        self.reset(2 * NODES);
        let solution = self.forecast(&game, NODES, |board| board == right)?;
        Some(
            self.forecast(&game, NODES, |board| board == wrong)?
                .by_way_of(turn)
                .refutation(&solution),
        )
    }
}
