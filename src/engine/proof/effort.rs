//! One thread's depth-first proof-number search.
//!
//! In place of thresholds, a turn is given a share of the work that it has had so far. That bounds each visit even where
//! positions repeat, and lets the work spent count against a turn along with the work that is left.

use rustc_hash::FxHashSet;

use super::{
    memory::Memory,
    question::{Question, successors},
    standing::{Costs, Standing},
};
use crate::rules::Position;

/// A turn's share is its work so far, divided by this, and at least enough to pay for the way down to it.
const SHARE: u32 = 2;
const LEAST_SHARE: u32 = 32;
/// What the work spent on a turn counts for, beside the work that is left.
const SPENT_WEIGHT: f32 = 0.1;
/// How much dearer a turn looks while another thread is under it.
const CROWDING: f32 = 8.0;
const DEEPEST: usize = 200;
const VISITS_BETWEEN_CHECKS: u64 = 64;

pub struct Effort<'a> {
    question: Question<'a>,
    memory: &'a Memory,
    table_stones: u32,
    must_stop: &'a dyn Fn() -> bool,
    path: FxHashSet<Position>,
    visits_left: u64,
}

impl<'a> Effort<'a> {
    /// Works on `position` until it is solved or `visits` are made, and says how many were.
    pub fn make(
        question: Question<'a>,
        memory: &'a Memory,
        position: Position,
        visits: u64,
        must_stop: &'a dyn Fn() -> bool,
    ) -> u64 {
        let table_stones = question.tables.complete_up_to(position.variant()).into();
        let mut effort = Self {
            question,
            memory,
            table_stones,
            must_stop,
            path: FxHashSet::default(),
            visits_left: visits,
        };
        if let Standing::Open(costs) = effort
            .recall(position)
            .unwrap_or_else(|| effort.guess(position))
        {
            effort.visit(position, costs, u32::MAX);
        }
        visits - effort.visits_left
    }

    /// Expands about `share` new positions under `position`, and says how many.
    fn visit(&mut self, position: Position, before: Costs, share: u32) -> (Standing, u32) {
        let defender = self.question.defender;
        let mover_defends = position.side_to_move() == defender;
        self.visits_left = self.visits_left.saturating_sub(1);
        if self.visits_left.is_multiple_of(VISITS_BETWEEN_CHECKS) && (self.must_stop)() {
            self.visits_left = 0;
        }
        self.memory.learn(
            position,
            defender,
            Standing::Open(Costs {
                is_busy: true,
                ..before
            }),
        );
        self.path.insert(position);
        let mut turns = self.turns(position, mover_defends);
        let mut spent = u32::from(before.spent == 0 || self.path.len() >= DEEPEST);
        let standing = loop {
            let standing =
                Standing::backed_up(turns.iter().map(|&(_, standing)| standing), mover_defends);
            let goes_on = spent < share && self.visits_left > 0 && self.path.len() < DEEPEST;
            let Some((index, costs)) = standing
                .costs()
                .filter(|_| goes_on)
                .and_then(|_| cheapest(&turns, mover_defends))
            else {
                break standing;
            };
            let its_share = (costs.spent / SHARE).max(LEAST_SHARE).min(share - spent);
            let (found, work) = self.visit(turns[index].0, costs, its_share);
            spent = spent.saturating_add(work);
            turns[index].1 = found;
            // Other paths and other threads may have changed the rest.
            for (next, standing) in turns
                .iter_mut()
                .filter(|(_, standing)| standing.costs().is_some())
            {
                *standing = self.memory.get(*next, defender).unwrap_or(*standing);
            }
        };
        self.path.remove(&position);
        let total = before.spent.saturating_add(spent);
        let standing = standing.costs().map_or(standing, |costs| {
            Standing::Open(Costs {
                spent: total,
                ..costs
            })
        });
        (self.memory.learn(position, defender, standing), spent)
    }

    /// Guesses are dear, so none is made if a turn is known that suffices.
    fn turns(&self, position: Position, mover_defends: bool) -> Vec<(Position, Standing)> {
        let mut turns = Vec::new();
        for next in successors(position) {
            match self.recall(next) {
                Some(standing) if standing.suffices(mover_defends) => {
                    return vec![(next, standing)];
                }
                standing => turns.push((next, standing)),
            }
        }
        turns
            .into_iter()
            .map(|(next, standing)| (next, standing.unwrap_or_else(|| self.guess(next))))
            .collect()
    }

    fn recall(&self, position: Position) -> Option<Standing> {
        // Going round in a circle loses no game.
        let is_circle = self.path.contains(&position);
        if is_circle {
            Some(Standing::Held { size: 0.0 })
        } else {
            self.question.standing(position, self.memory)
        }
    }

    fn guess(&self, position: Position) -> Standing {
        let costs = self.question.guess(position, self.table_stones);
        self.memory
            .learn(position, self.question.defender, Standing::Open(costs))
    }
}

/// The open turn that is likeliest to give the mover what they want soon.
fn cheapest(turns: &[(Position, Standing)], mover_defends: bool) -> Option<(usize, Costs)> {
    let price = |costs: Costs| {
        let left = if mover_defends {
            costs.to_hold
        } else {
            costs.to_break
        };
        (left + SPENT_WEIGHT * costs.spent as f32) * if costs.is_busy { CROWDING } else { 1.0 }
    };
    let open = turns
        .iter()
        .enumerate()
        .filter_map(|(index, (_, standing))| Some((index, standing.costs()?)));
    open.min_by(|(_, one), (_, other)| price(*one).total_cmp(&price(*other)))
}
