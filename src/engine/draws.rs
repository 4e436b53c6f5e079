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

/// With this few stones, a level position is unlikely to change.
const FEW_STONES: u32 = 6;

/// A position that the tables call drawn is dead after this many turns without a capture.
const PATIENCE_WHEN_DRAWN: usize = 10;
/// A level position is dead after this many.
const PATIENCE_WHEN_LEVEL: usize = 30;
/// Any position with no win in sight is dead after this many.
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

        if score <= -CLEARLY_WORSE {
            return true;
        }
        let has_settled =
            root.history.len() >= PATIENCE_WHEN_DRAWN || root.board.stones() <= FEW_STONES;
        if score <= LEVEL && has_settled {
            return true;
        }
        !eval::is_proven(score) && self.is_dead(&root)
    }

    /// Whether playing on would be mere shuffling.
    pub(crate) fn is_dead(&mut self, root: &Root) -> bool {
        let board = root.board;
        if root.branches.is_empty() || root.is_drawn() || board.capturers(root.variant) != 0 {
            return false;
        }

        let quiet = root.history.len();
        let is_duel = board.stones() == 2;
        if root.role.is_none()
            && let Some(verdict) = self.tables.probe_board(root.variant, board)
        {
            return verdict.after_quiet_turns(quiet) == Verdict::Draw
                && (is_duel || quiet >= PATIENCE_WHEN_DRAWN);
        }

        if !is_duel && quiet < PATIENCE_WHEN_LEVEL {
            return false;
        }
        let Some(score) = self.judge(root, NODES_TO_OFFER) else {
            return false;
        };
        let is_out_of_patience = is_duel || quiet >= PATIENCE;
        score.abs() <= LEVEL || (is_out_of_patience && !eval::is_proven(score))
    }

    pub(super) fn judge(&mut self, root: &Root, nodes: u64) -> Option<Eval> {
        self.reset(nodes);
        self.search(root, &Limits::nodes(nodes))
            .map(|report| report.score)
    }
}
