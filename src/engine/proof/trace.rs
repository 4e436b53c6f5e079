//! Quick proofs for players, of a position and of those that led to it.

use std::time::Instant;

use super::{
    certificate::{Certificate, Proved},
    prover::{Prover, WorkSlice},
};
use crate::{
    engine::search::Engine,
    rules::{Board, Game, Variant},
};

/// On the full board, a short search proves next to nothing with more stones than this beyond the
/// tables.
const STONES_WITHIN_REACH: u32 = 5;

/// What is proved of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameProof {
    /// The result of its last position.
    pub result: Option<Proved>,
    /// From after this many turns, every position is proved to have that result.
    pub since: usize,
    /// The place in [`Game::turns`] of the latest turn that made a proved draw a proved loss.
    pub lost_draw: Option<usize>,
}

/// Several proofs that share their findings and a deadline.
pub(in crate::engine) struct QuickProver<'a> {
    engine: &'a Engine,
    prover: Prover,
    deadline: Option<Instant>,
}

impl Engine {
    pub(in crate::engine) fn quick_prover(&self, deadline: Option<Instant>) -> QuickProver<'_> {
        QuickProver {
            engine: self,
            prover: Prover::new(self.tables.clone()),
            deadline,
        }
    }
}

impl QuickProver<'_> {
    /// How `game` ends with best play, if about `visits` visits show it.
    pub fn result(&mut self, game: &Game, visits: u64) -> Option<Proved> {
        if let Some(outcome) = game.outcome() {
            return Some(outcome.winner.map_or(Proved::Draw, Proved::WinFor));
        }
        let start = game.position();
        let table_stones = u32::from(self.engine.tables.complete_up_to(start.variant()));
        let is_near = Board::from(start).stones() <= table_stones + STONES_WITHIN_REACH;
        if table_stones == 0 || !(is_near || start.variant() == Variant::Dimy) {
            return None;
        }

        let must_stop = || {
            self.engine.is_called_off() || self.deadline.is_some_and(|end| Instant::now() >= end)
        };
        let slice = WorkSlice::Alone {
            visits,
            must_stop: &must_stop,
        };
        let mut certificate = Certificate::new(start);
        self.prover.extend(&mut certificate, game, slice);
        certificate.claim()
    }

    /// Works back from the end of `game`, for as long as its positions can be proved within
    /// `visits` visits in all.
    pub fn trace(&mut self, game: &Game, visits: u64) -> GameProof {
        let end = self.prover.visits + visits;
        let mut trace = GameProof {
            result: self.result(game, visits),
            since: game.turns().len(),
            lost_draw: None,
        };

        let mut earlier = game.clone();
        let mut after_the_turn = trace.result;
        for index in (0..game.turns().len()).rev() {
            let Some(after) = after_the_turn else { break };
            earlier.truncate(index);
            let before = self.result(&earlier, end.saturating_sub(self.prover.visits));
            if before == trace.result && trace.since == index + 1 {
                trace.since = index;
            }

            let mover = earlier.position().side_to_move();
            if before == Some(Proved::Draw) && after == Proved::WinFor(!mover) {
                trace.lost_draw = Some(index);
                break;
            }
            after_the_turn = before;
        }
        trace
    }
}
