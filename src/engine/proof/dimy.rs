//! Keeps the strongest level from losing a game of Dimy that began at the usual start.
//!
//! It plays the turn that it likes best if it can prove that this holds. Otherwise it follows an
//! earlier proof: that of one of its own turns, or that of the start. Nothing is stored. The same
//! work always finds the same proof, so the game alone is enough to find the earlier one again,
//! after a restart or a takeback too.

use super::{
    certificate::{Goal, Strategy},
    prover::{Prover, WorkSlice},
};
use crate::{
    engine::search::{Engine, turn_to},
    rules::{Board, Color, Game, Position},
};

const VISITS_FOR_A_TURN: u64 = 10_000;
const VISITS_FOR_THE_START: u64 = 1_000_000;

impl Engine {
    /// `preferred`, or in its place the result of a turn that is proved to hold. It needs all of
    /// Dimy's tables.
    pub(in crate::engine) fn keep_safe(&self, game: &Game, preferred: Board) -> Board {
        let position = game.position();
        let side = position.side_to_move();
        let is_safe = |turn| {
            self.hold(position.play_unchecked(turn), side, VISITS_FOR_A_TURN)
                .is_some()
        };
        // Within the tables the search is exact.
        if self.tables.probe(position).is_some()
            || turn_to(position, preferred).is_some_and(is_safe)
        {
            return preferred;
        }

        // The latest proof is tried first, and that of the start last.
        let after_own_turns = game.positions()[1..]
            .iter()
            .rev()
            .filter(|earlier| earlier.side_to_move() != side);
        let earlier_proofs = after_own_turns
            .map(|&earlier| (earlier, VISITS_FOR_A_TURN))
            .chain([(game.start(), VISITS_FOR_THE_START)]);
        for (earlier, visits) in earlier_proofs {
            if let Some(strategy) = self.hold(earlier, side, visits)
                && let Some(&turn) = strategy.turns.get(&position)
            {
                return position.play_unchecked(turn).into();
            }
        }
        preferred
    }

    /// A strategy by which `side` does not lose `position`, if a new prover finds one in `visits`.
    fn hold(&self, position: Position, side: Color, visits: u64) -> Option<Strategy> {
        let slice = WorkSlice::Alone {
            visits,
            must_stop: &|| self.is_called_off(),
        };
        let answer = Prover::new(self.tables.clone()).answer(&Game::new(position), side, slice);
        answer.filter(|strategy| strategy.goal == Goal::Hold)
    }
}
