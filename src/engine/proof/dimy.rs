//! How the strongest level never loses at Dimy.
//!
//! It plays the turn that it likes best if it can prove that this holds. Otherwise it follows an earlier proof: that of
//! one of its own turns, or that of the start. Nothing is stored. The same work always finds the same proof, so the
//! game alone is enough to find the earlier one again, after a restart or a takeback too.

use super::{
    certificate::{Goal, Strategy},
    prover::{Prover, Slice},
};
use crate::{
    engine::search::{Engine, turn_to},
    rules::{Board, Color, Game, Position},
};

const VISITS_FOR_A_TURN: u64 = 10_000;
const VISITS_FOR_THE_START: u64 = 1_000_000;

impl Engine {
    /// `preferred`, or in its place the result of a turn that is proved to hold. It needs all of Dimy's tables.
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
        let after_own_turns = game.positions()[1..]
            .iter()
            .rev()
            .filter(|earlier| earlier.side_to_move() != side);
        let anchors = after_own_turns.map(|&earlier| (earlier, VISITS_FOR_A_TURN));
        let mut proofs = anchors
            .chain([(game.start(), VISITS_FOR_THE_START)])
            .filter_map(|(anchor, visits)| self.hold(anchor, side, visits));
        let turn = proofs.find_map(|proof| proof.turns.get(&position).copied());
        turn.map_or(preferred, |turn| position.play_unchecked(turn).into())
    }

    fn hold(&self, position: Position, side: Color, visits: u64) -> Option<Strategy> {
        let slice = Slice::Alone {
            visits,
            must_stop: &|| self.is_called_off(),
        };
        let answer = Prover::new(self.tables.clone()).answer(&Game::new(position), side, slice);
        answer.filter(|strategy| strategy.goal == Goal::Hold)
    }
}
