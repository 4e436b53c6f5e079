//! The result of a search, and the line of turns that it expects.

use super::root::turn_to;
use crate::{
    engine::{
        eval::Eval,
        tables::{Tables, Verdict},
    },
    rules::{Board, Game, Turn, Variant},
};

/// The best that a search has found so far.
#[derive(Clone, Debug)]
pub struct Report {
    /// The position after the best turn.
    pub best: Board,
    /// The positions expected after that one, up to where nothing is left to take.
    pub sequel: Vec<Board>,
    pub score: Eval,
    pub depth: i32,
    pub nodes: u64,
}

impl Report {
    /// A report that names the position after a turn, and knows nothing more.
    pub const fn unsearched(best: Board) -> Self {
        Self {
            best,
            sequel: Vec::new(),
            score: 0,
            depth: 0,
            nodes: 0,
        }
    }
    /// The best turn and those that follow, where `game` stands at the position searched. Once the
    /// tables know the position they take over: to the end of a won game, or until a drawn one has
    /// nothing to take.
    pub fn line(&self, game: &Game, tables: &Tables) -> Vec<Turn> {
        let mut played = game.clone();
        let mut sequel = self.sequel.iter().copied();
        let mut next = Some(self.best);
        while let Some(turn) = next.and_then(|board| turn_to(played.position(), board))
            && played.try_play(turn).is_ok()
        {
            let board = Board::from(played.position());
            let quiet = played.quiet_turns();
            let variant = played.position().variant();
            next = match tables.probe_game(&played) {
                None => sequel.next(),
                Some(Verdict::Draw) if board.capturers(variant) == 0 => None,
                Some(_) => best_by_the_tables(variant, board, quiet, tables),
            };
        }
        played.turns()[game.turns().len()..].to_vec()
    }
}

/// The position after the best turn. Among equals, it is the one that takes most.
fn best_by_the_tables(
    variant: Variant,
    board: Board,
    quiet: usize,
    tables: &Tables,
) -> Option<Board> {
    let mut results = Vec::new();
    board.for_each_turn(variant, |next| results.push(next.board));
    results.into_iter().min_by_key(|&next| {
        let quiet = if next.stones() < board.stones() {
            0
        } else {
            quiet + 1
        };
        let eval = tables
            .probe_board(variant, next)
            .and_then(|verdict| verdict.after_quiet_turns(quiet).eval(next, 0));
        (eval.unwrap_or(0), next.stones())
    })
}
