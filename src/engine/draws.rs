//! When the computer offers and accepts draws. Every level judges these alike.

use super::{
    eval::{self, Eval},
    search::{Engine, Limits, Root},
    tables::Verdict,
};
use crate::rules::{Color, Game};

const NODES_TO_OFFER: u64 = 20_000;
const NODES_TO_ACCEPT: u64 = 300_000;
/// A score within this of zero is level.
const LEVEL: Eval = 50;
/// The computer takes a draw at any time when it stands this much worse.
const CLEARLY_WORSE: Eval = 100;

// Turns without a capture after which a position is dead: when the tables call it drawn, when it is level, and
// whenever no win is in sight.
const PATIENCE_WHEN_DRAWN: usize = 10;
const PATIENCE_WHEN_LEVEL: usize = 30;
const PATIENCE: usize = 60;

impl Engine {
    /// Whether the computer, playing `computer`, agrees to a draw. Either side may be on move.
    pub fn accepts_draw(&mut self, game: &Game, computer: Color) -> bool {
        let root = Root::latest(game);
        let Some(score) = self.judge(&root, NODES_TO_ACCEPT) else {
            return false;
        };
        let score = if game.position().side_to_move() == computer {
            score
        } else {
            -score
        };
        let has_settled = root.history.len() >= PATIENCE_WHEN_DRAWN || root.board.stones() <= 6;
        score <= -CLEARLY_WORSE
            || (score <= LEVEL && has_settled)
            || (!eval::is_proven(score) && self.is_dead(&root))
    }

    /// Whether playing on would be mere shuffling.
    pub(crate) fn is_dead(&mut self, root: &Root) -> bool {
        let (board, quiet) = (root.board, root.history.len());
        if root.branches.is_empty() || root.is_drawn() || board.capturers(root.variant) != 0 {
            return false;
        }
        let is_duel = board.stones() == 2;
        if root.role.is_none()
            && let Some(verdict) = self.tables.probe_board(root.variant, board)
        {
            return verdict.after_quiet_turns(quiet) == Verdict::Draw
                && (is_duel || quiet >= PATIENCE_WHEN_DRAWN);
        }
        (is_duel || quiet >= PATIENCE_WHEN_LEVEL)
            && self.judge(root, NODES_TO_OFFER).is_some_and(|score| {
                score.abs() <= LEVEL || (!eval::is_proven(score) && (is_duel || quiet >= PATIENCE))
            })
    }

    fn judge(&mut self, root: &Root, nodes: u64) -> Option<Eval> {
        self.reset(nodes);
        self.search(root, &Limits::nodes(nodes))
            .map(|report| report.score)
    }
}
