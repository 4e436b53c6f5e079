//! Every legal turn as a tree of steps, so that the page's script needs no rules.

use serde_json::{Value, json};

use super::board::step;
use crate::{
    chat::TurnRequest,
    rules::{Step, Turn},
};

pub fn choices(request: &TurnRequest) -> Vec<Value> {
    branches(request, &request.position.turns(), 0)
}

/// The ways on for `turns`, which have their first `depth` steps in common.
fn branches(request: &TurnRequest, turns: &[Turn], depth: usize) -> Vec<Value> {
    let mut groups: Vec<(Step, Vec<Turn>)> = Vec::new();
    for &turn in turns {
        let Some(next) = turn.steps().nth(depth) else {
            continue;
        };
        match groups.iter_mut().find(|(shared, _)| *shared == next) {
            Some((_, group)) => group.push(turn),
            None => groups.push((next, vec![turn])),
        }
    }

    let branch = |(next, group): (Step, Vec<Turn>)| {
        let ending_here = group.iter().find(|turn| turn.steps().len() == depth + 1);
        json!({
            "step": step(next),
            "id": ending_here.map(|&turn| request.id_of(turn)),
            "next": branches(request, &group, depth + 1),
        })
    };
    groups.into_iter().map(branch).collect()
}
