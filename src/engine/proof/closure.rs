//! Turns what the search believes into a strategy without gaps.

use std::collections::{HashMap, VecDeque};

use rustc_hash::FxHashMap;

use super::{
    certificate::{Goal, Strategy},
    memory::Memory,
    question::{HoldQuestion, successors},
    status::ProofStatus,
};
use crate::{
    engine::search::turn_to,
    rules::{Color, Position, Turn},
};

/// The strategy that answers `question` at `start`, if the search is done, and how many positions
/// were walked.
///
/// A position counts as held if play can return from it to one that was being searched. Where that
/// one was never held after all, the way to the gap is put in doubt, and so is searched again.
pub fn close(
    question: HoldQuestion<'_>,
    memory: &Memory,
    start: Position,
) -> (Option<Strategy>, u64) {
    let defender = question.defender;
    let status = |position| {
        question
            .status(position, memory)
            .unwrap_or(ProofStatus::DOUBTED)
    };
    let (side, goal) = match status(start) {
        ProofStatus::Open(_) => return (None, 0),
        ProofStatus::Held { .. } => (defender, Goal::Hold),
        ProofStatus::Broken { .. } => (!defender, Goal::Win),
    };
    // How much a position would add to the strategy. It is `None` if it is no way to the goal.
    let price = |position, is_covered| match (status(position), goal) {
        (ProofStatus::Held { size }, Goal::Hold) => Some(if is_covered { 0.0 } else { size }),
        (ProofStatus::Broken { distance }, Goal::Win) => Some(distance as f32),
        _ => None,
    };

    let mut parents = FxHashMap::from_iter([(start, None)]);
    let mut waiting = VecDeque::new();
    if question.known(start).is_none() {
        waiting.push_back(start);
    }
    let mut choices = Vec::new();
    let mut gaps = Vec::new();
    while let Some(position) = waiting.pop_front() {
        let all = successors(position);
        let priced = all
            .iter()
            .filter_map(|&next| Some((next, price(next, parents.contains_key(&next))?)));
        let mut good: Vec<_> = priced.collect();
        let is_ours = position.side_to_move() == side;
        if good.is_empty() || (!is_ours && good.len() < all.len()) {
            gaps.push(position);
            continue;
        }

        if is_ours {
            good.sort_by(|(_, one), (_, other)| one.total_cmp(other));
            good.truncate(1);
            let (cheapest, _) = good[0];
            choices.push((position, cheapest));
        }
        for (next, _) in good {
            if !parents.contains_key(&next) && question.known(next).is_none() {
                parents.insert(next, Some(position));
                waiting.push_back(next);
            }
        }
    }

    let walked = parents.len() as u64;
    if !gaps.is_empty() {
        doubt_the_ways_to(&gaps, parents, memory, defender);
        return (None, walked);
    }
    let strategy = name_turns(choices).map(|turns| Strategy { side, goal, turns });
    (strategy, walked)
}

/// Puts in doubt every position from the start to each of `gaps`.
fn doubt_the_ways_to(
    gaps: &[Position],
    mut parents: FxHashMap<Position, Option<Position>>,
    memory: &Memory,
    defender: Color,
) {
    for &gap in gaps {
        let mut next = Some(gap);
        while let Some(position) = next {
            memory.doubt(position, defender);
            next = parents.remove(&position).flatten();
        }
    }
}

/// Finds the turn that leads from the first to the second position of each pair.
fn name_turns(choices: Vec<(Position, Position)>) -> Option<HashMap<Position, Turn>> {
    choices
        .into_iter()
        .map(|(position, next)| Some((position, turn_to(position, next.into())?)))
        .collect()
}
