//! Proofs at short notice, for players.

use std::time::Instant;

use super::{
    certificate::{Certificate, Proved},
    prover::{Prover, Slice},
};
use crate::{
    engine::search::Engine,
    rules::{Board, Game, Variant},
};

/// On the full board, a short search proves next to nothing with more stones than this beyond the tables.
const STONES_WITHIN_REACH: u32 = 5;

/// What is proved of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameProof {
    /// Of its last position.
    pub result: Option<Proved>,
    /// From after this many turns, every position is proved to have that result.
    pub since: usize,
    /// The place in [`Game::turns`] of the latest turn that made a proved draw a proved loss.
    pub lost_draw: Option<usize>,
}

/// Several proofs that share their findings and a deadline.
pub(in crate::engine) struct Inquiry<'a> {
    engine: &'a Engine,
    prover: Prover,
    deadline: Option<Instant>,
}

impl Engine {
    pub(in crate::engine) fn inquire(&self, deadline: Option<Instant>) -> Inquiry<'_> {
        Inquiry {
            engine: self,
            prover: Prover::new(self.tables.clone()),
            deadline,
        }
    }
}

impl Inquiry<'_> {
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
        let mut certificate = Certificate {
            start,
            strategies: Vec::new(),
        };
        self.prover.extend(
            &mut certificate,
            game,
            Slice::Alone {
                visits,
                must_stop: &must_stop,
            },
        );
        certificate.claim()
    }

    /// Works back from the end of `game`, for as long as its positions can be proved within `visits` visits in all.
    pub fn trace(&mut self, game: &Game, visits: u64) -> GameProof {
        let (end, mut earlier) = (self.prover.visits + visits, game.clone());
        let mut trace = GameProof {
            result: self.result(game, visits),
            since: game.turns().len(),
            lost_draw: None,
        };
        let mut after = trace.result;
        for index in (0..game.turns().len()).rev() {
            let Some(later) = after else { break };
            earlier.truncate(index);
            after = self.result(&earlier, end.saturating_sub(self.prover.visits));
            if after == trace.result && trace.since == index + 1 {
                trace.since = index;
            }
            if (after, later)
                == (
                    Some(Proved::Draw),
                    Proved::WinFor(!earlier.position().side_to_move()),
                )
            {
                return GameProof {
                    lost_draw: Some(index),
                    ..trace
                };
            }
        }
        trace
    }
}
