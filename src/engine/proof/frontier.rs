//! The positions at which an unfinished proof stops.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{
    memory::Memory,
    question::{HoldQuestion, successors},
    status::ProofStatus,
};
use crate::rules::Position;

/// An estimate, from a sample, of what is left to do in a proof that one side holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// How many positions are still to be proved.
    pub open: usize,
    /// How many of those were tried. Of these, some held and some were broken.
    pub tried: usize,
    pub held: usize,
    pub broken: usize,
    /// The visits that the sample took.
    pub visits: u64,
}

impl Estimate {
    /// It is too low if any of the sample was left open, or was broken and so needs another
    /// defence.
    pub fn visits_left(self) -> f64 {
        self.visits as f64 / self.tried.max(1) as f64 * self.open as f64
    }
}

/// The open positions that have had no work, and that can come about if the defender always plays
/// the turn that has had most.
pub fn frontier(question: HoldQuestion<'_>, memory: &Memory, start: Position) -> Vec<Position> {
    let status = |position| {
        question
            .status(position, memory)
            .unwrap_or(ProofStatus::DOUBTED)
    };
    let mut waiting = vec![start];
    let mut seen = FxHashSet::from_iter([start]);
    let mut open = Vec::new();
    while let Some(position) = waiting.pop() {
        let Some(costs) = status(position).costs() else {
            continue;
        };
        if costs.spent == 0 {
            open.push(position);
            continue;
        }

        let mut later = successors(position);
        if position.side_to_move() == question.defender {
            later.sort_by_cached_key(|&next| {
                let status = status(next);
                let spent = status.costs().map(|costs| costs.spent);
                Reverse((status.suffices(true), spent))
            });
            later.truncate(1);
        }
        waiting.extend(later.into_iter().filter(|&next| seen.insert(next)));
    }
    open
}
