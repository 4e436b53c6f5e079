//! From what the search believes to a strategy without gaps.

use std::collections::{HashMap, VecDeque};

use rustc_hash::FxHashMap;

use super::{
    certificate::{Goal, Strategy},
    memory::Memory,
    question::{Question, successors},
    standing::Standing,
};
use crate::{engine::search::turn_to, rules::Position};

/// The strategy that answers `question` at `start`, if the search is done, and how many positions were walked.
///
/// A position counts as held if play can return from it to one that was being searched. Where that one was never held
/// after all, the way to the gap is put in doubt, and so is searched again.
pub fn close(question: Question<'_>, memory: &Memory, start: Position) -> (Option<Strategy>, u64) {
    let defender = question.defender;
    let standing = |position| {
        question
            .standing(position, memory)
            .unwrap_or(Standing::DOUBTED)
    };
    let (side, goal) = match standing(start) {
        Standing::Open(_) => return (None, 0),
        Standing::Held { .. } => (defender, Goal::Hold),
        Standing::Broken { .. } => (!defender, Goal::Win),
    };
    // The lower the better, and none if it is no way to the goal.
    let price = |position, is_covered| match (standing(position), goal) {
        (Standing::Held { size }, Goal::Hold) => Some(if is_covered { 0.0 } else { size }),
        (Standing::Broken { distance }, Goal::Win) => Some(distance as f32),
        _ => None,
    };

    let mut parents = FxHashMap::from_iter([(start, None)]);
    let (mut waiting, mut choices, mut gaps) = (VecDeque::from([start]), Vec::new(), Vec::new());
    waiting.retain(|&start| question.known(start).is_none());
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
            choices.push((position, good[0].0));
        }
        for (next, _) in good {
            if !parents.contains_key(&next) && question.known(next).is_none() {
                parents.insert(next, Some(position));
                waiting.push_back(next);
            }
        }
    }

    let walked = parents.len() as u64;
    for &gap in &gaps {
        let mut next = Some(gap);
        while let Some(position) = next {
            memory.doubt(position, defender);
            next = parents.remove(&position).flatten();
        }
    }
    let turns = choices
        .into_iter()
        .map(|(position, next)| Some((position, turn_to(position, next.into())?)));
    let turns = gaps
        .is_empty()
        .then(|| turns.collect::<Option<HashMap<_, _>>>())
        .flatten();
    (turns.map(|turns| Strategy { side, goal, turns }), walked)
}
