//! One thread's depth-first proof-number search.
//!
//! In place of thresholds, a turn is given a share of the work that it has had so far. That bounds
//! each visit even where positions repeat, and lets the work spent count against a turn along with
//! the work that is left.

use rustc_hash::FxHashSet;

use super::{
    memory::Memory,
    question::{HoldQuestion, successors},
    status::{Costs, ProofStatus},
};
use crate::rules::Position;

/// A turn's share is the work that it has had so far, divided by this.
const SHARE_DIVISOR: u32 = 2;
/// A smaller share would not pay for the way down to the turn.
const LEAST_SHARE: u32 = 32;
/// What the work spent on a turn counts for, beside the work that is left.
const SPENT_WEIGHT: f32 = 0.1;
/// How much dearer a turn looks while another thread is under it.
const CROWDING: f32 = 8.0;
const DEEPEST: usize = 200;
const VISITS_BETWEEN_CHECKS: u64 = 64;

pub struct ProofSearch<'a> {
    question: HoldQuestion<'a>,
    memory: &'a Memory,
    table_stones: u32,
    must_stop: &'a dyn Fn() -> bool,
    path: FxHashSet<Position>,
    visits_left: u64,
}

impl<'a> ProofSearch<'a> {
    /// Works on `position` until it is solved or `visits` are made, and says how many were.
    pub fn run(
        question: HoldQuestion<'a>,
        memory: &'a Memory,
        position: Position,
        visits: u64,
        must_stop: &'a dyn Fn() -> bool,
    ) -> u64 {
        let table_stones = question.tables.complete_up_to(position.variant()).into();
        let mut search = Self {
            question,
            memory,
            table_stones,
            must_stop,
            path: FxHashSet::default(),
            visits_left: visits,
        };
        let status = search
            .recall(position)
            .unwrap_or_else(|| search.guess(position));
        if let ProofStatus::Open(costs) = status {
            search.visit(position, costs, u32::MAX);
        }
        visits - search.visits_left
    }

    /// Expands about `share` new positions under `position`, whose costs were `before`. It returns
    /// the position's new status, and how many it expanded.
    fn visit(&mut self, position: Position, before: Costs, share: u32) -> (ProofStatus, u32) {
        let defender = self.question.defender;
        let mover_defends = position.side_to_move() == defender;
        self.count_visit();
        let busy = Costs {
            is_busy: true,
            ..before
        };
        self.memory
            .learn(position, defender, ProofStatus::Open(busy));
        self.path.insert(position);

        let mut turns = self.turns(position, mover_defends);
        let is_too_deep = self.path.len() >= DEEPEST;
        // A visit that can go no deeper counts as work too, so that its parent's share runs out.
        let mut spent = u32::from(before.spent == 0 || is_too_deep);
        let mut status = loop {
            let later = turns.iter().map(|&(_, status)| status);
            let status = ProofStatus::backed_up(later, mover_defends);
            let is_solved = status.costs().is_none();
            if is_solved || is_too_deep || spent >= share || self.visits_left == 0 {
                break status;
            }
            let Some((index, costs)) = cheapest(&turns, mover_defends) else {
                break status;
            };

            let (next, _) = turns[index];
            let its_share = (costs.spent / SHARE_DIVISOR)
                .max(LEAST_SHARE)
                .min(share - spent);
            let (found, work) = self.visit(next, costs, its_share);
            spent = spent.saturating_add(work);
            turns[index] = (next, found);
            self.refresh(&mut turns);
        };

        self.path.remove(&position);
        if let ProofStatus::Open(costs) = &mut status {
            costs.spent = before.spent.saturating_add(spent);
        }
        (self.memory.learn(position, defender, status), spent)
    }

    fn count_visit(&mut self) {
        self.visits_left = self.visits_left.saturating_sub(1);
        if self.visits_left.is_multiple_of(VISITS_BETWEEN_CHECKS) && (self.must_stop)() {
            self.visits_left = 0;
        }
    }

    /// Reads the open turns again, as other paths and other threads may have changed them.
    fn refresh(&self, turns: &mut [(Position, ProofStatus)]) {
        for (next, status) in turns {
            if status.costs().is_some()
                && let Some(latest) = self.memory.get(*next, self.question.defender)
            {
                *status = latest;
            }
        }
    }

    /// The positions a turn later, each with its status. Guesses are dear, so none is made if a
    /// turn is known that suffices.
    fn turns(&self, position: Position, mover_defends: bool) -> Vec<(Position, ProofStatus)> {
        let mut turns = Vec::new();
        for next in successors(position) {
            match self.recall(next) {
                Some(status) if status.suffices(mover_defends) => {
                    return vec![(next, status)];
                }
                status => turns.push((next, status)),
            }
        }
        turns
            .into_iter()
            .map(|(next, status)| (next, status.unwrap_or_else(|| self.guess(next))))
            .collect()
    }

    fn recall(&self, position: Position) -> Option<ProofStatus> {
        // Going round in a circle loses no game.
        let is_circle = self.path.contains(&position);
        if is_circle {
            Some(ProofStatus::Held { size: 0.0 })
        } else {
            self.question.status(position, self.memory)
        }
    }

    fn guess(&self, position: Position) -> ProofStatus {
        let costs = self.question.guess(position, self.table_stones);
        self.memory
            .learn(position, self.question.defender, ProofStatus::Open(costs))
    }
}

/// The open turn that is likeliest to give the mover what they want soon.
fn cheapest(turns: &[(Position, ProofStatus)], mover_defends: bool) -> Option<(usize, Costs)> {
    let price = |costs: Costs| {
        let left = if mover_defends {
            costs.to_hold
        } else {
            costs.to_break
        };
        let crowding = if costs.is_busy { CROWDING } else { 1.0 };
        (left + SPENT_WEIGHT * costs.spent as f32) * crowding
    };
    let open = turns
        .iter()
        .enumerate()
        .filter_map(|(index, (_, status))| Some((index, status.costs()?)));
    open.min_by(|(_, one), (_, other)| price(*one).total_cmp(&price(*other)))
}
