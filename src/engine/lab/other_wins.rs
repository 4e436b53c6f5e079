//! Finds the answers to a puzzle that win as its solution does, so that none is called wrong.

use std::collections::HashMap;

use crate::{
    engine::{
        eval::{self, Eval},
        proof::{Proved, QuickProver},
        puzzles::{OtherWin, Puzzle},
        search::{Engine, Limits, Root},
        tables::Verdict,
    },
    rules::{Board, Game, Turn},
};

const SEARCH_NODES: u64 = 300_000;
/// A turn that the search does not rate above this gets only a short look from the prover.
const PROMISING: Eval = 20;
const VISITS_IF_PROMISING: u64 = 600_000;
const VISITS_OTHERWISE: u64 = 5_000;

/// Adds what these tables and the prover show. What better tables have shown before stays.
pub fn add_other_wins(engine: &mut Engine, puzzle: &mut Puzzle) {
    for step in 0..puzzle.steps {
        let Some(position) = puzzle.position_at(step) else {
            continue;
        };
        let mut others = position.turns();
        others.retain(|&turn| !puzzle.solves(step, turn) && !puzzle.wins_too(step, turn));
        for turn in winning_turns(engine, &Game::new(position), others) {
            if !puzzle.wins_too(step, turn) {
                puzzle.other_wins.push(OtherWin { step, turn });
            }
        }
    }
    puzzle.other_wins.sort_by_key(|win| win.step);
}

fn winning_turns(engine: &mut Engine, game: &Game, turns: Vec<Turn>) -> Vec<Turn> {
    let position = game.position();
    let mut winning = Vec::new();
    let mut unknown = Vec::new();
    for turn in turns {
        match engine.tables.probe(position.play_unchecked(turn)) {
            Some(Verdict::Loss(_)) => winning.push(turn),
            Some(_) => {}
            None => unknown.push(turn),
        }
    }
    if unknown.is_empty() {
        return winning;
    }

    let promising = promising_results(engine, game, &unknown);
    let mut prover = engine.quick_prover(None);
    for turn in unknown {
        let wins = match promising.get(&position.play_unchecked(turn).into()) {
            Some(&score) if eval::is_proven(score) => true,
            Some(_) => is_proved_to_win(&mut prover, game, turn, VISITS_IF_PROMISING),
            None => is_proved_to_win(&mut prover, game, turn, VISITS_OTHERWISE),
        };
        if wins {
            winning.push(turn);
        }
    }
    winning
}

/// Searches for the best of `turns`, and then the best of the rest, for as long as they promise.
fn promising_results(engine: &mut Engine, game: &Game, turns: &[Turn]) -> HashMap<Board, Eval> {
    let position = game.position();
    let results: Vec<Board> = turns
        .iter()
        .map(|&turn| position.play_unchecked(turn).into())
        .collect();
    let mut root = Root::latest(game);
    root.branches
        .retain(|branch| results.contains(&branch.board));

    engine.reset(SEARCH_NODES);
    let mut promising = HashMap::new();
    while let Some(report) = engine.search(&root, &Limits::nodes(SEARCH_NODES))
        && report.score > PROMISING
    {
        promising.insert(report.best, report.score);
        root.branches.retain(|branch| branch.board != report.best);
    }
    promising
}

fn is_proved_to_win(prover: &mut QuickProver<'_>, game: &Game, turn: Turn, visits: u64) -> bool {
    let mut after = game.clone();
    let win = Proved::WinFor(game.position().side_to_move());
    after.try_play(turn).is_ok() && prover.result(&after, visits) == Some(win)
}
