//! The positions at which an unfinished proof stops.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{
    memory::Memory,
    question::{Question, successors},
    standing::{Costs, Standing},
};
use crate::rules::Position;

/// What is left of a proof that one side holds, by a sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// How many positions are still to be proved.
    pub open: usize,
    pub tried: usize,
    pub held: usize,
    pub broken: usize,
    /// For those that were tried.
    pub visits: u64,
}

impl Estimate {
    /// It is too low if any of the sample was left open, or was broken and so needs another defence.
    pub fn visits_left(self) -> f64 {
        self.visits as f64 / self.tried.max(1) as f64 * self.open as f64
    }
}

/// Those that have had no work, and can come about if the defender always plays the turn that has had most.
pub fn frontier(question: Question<'_>, memory: &Memory, start: Position) -> Vec<Position> {
    let standing = |position| {
        question
            .standing(position, memory)
            .unwrap_or(Standing::DOUBTED)
    };
    let (mut waiting, mut seen, mut open) =
        (vec![start], FxHashSet::from_iter([start]), Vec::new());
    while let Some(position) = waiting.pop() {
        match standing(position) {
            Standing::Open(Costs { spent: 0, .. }) => open.push(position),
            Standing::Open(_) => {
                let mut later = successors(position);
                if position.side_to_move() == question.defender {
                    later.sort_by_cached_key(|&next| {
                        let standing = standing(next);
                        Reverse((
                            standing.suffices(true),
                            standing.costs().map(|costs| costs.spent),
                        ))
                    });
                    later.truncate(1);
                }
                waiting.extend(later.into_iter().filter(|&next| seen.insert(next)));
            }
            Standing::Held { .. } | Standing::Broken { .. } => {}
        }
    }
    open
}
