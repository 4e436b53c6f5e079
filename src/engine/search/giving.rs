//! The search while a vela's stones are being given.

use super::{
    node::SearchNode,
    ordering::pick_best,
    tree::{DEEPEST_FUTILITY, MARGIN_PER_DEPTH, Tree},
};
use crate::{
    engine::eval::{self, Eval, INFINITE, WIN},
    rules::Role,
};

impl Tree<'_> {
    /// Scores `node` during the giving, and hands any node after it to [`search`](Self::search).
    pub fn search_any_phase(
        &mut self,
        node: SearchNode,
        depth: i32,
        alpha: Eval,
        beta: Eval,
    ) -> Eval {
        // A board has no colours, but the taker's turn is always the last of the giving.
        let role = match self.giving_plies - node.ply {
            ..=0 => return self.search(node, depth, alpha, beta),
            left if left % 2 == 1 => Role::Taker,
            _ => Role::Giver,
        };
        if !self.meter.admit_node() {
            return 0;
        }
        self.lines.clear(node.ply);
        if role.is_stuck(node.board) {
            return node.ply - WIN;
        }

        let is_principal = beta - alpha != 1;
        let mut is_futile = false;
        match role {
            Role::Taker if depth <= 0 => return self.resolve_gift(node, alpha, beta),
            Role::Giver if depth <= 0 => return self.estimate(node),
            Role::Giver if !is_principal && depth <= DEEPEST_FUTILITY && !eval::is_proven(beta) => {
                let estimate = self.estimate(node);
                if estimate - MARGIN_PER_DEPTH * depth >= beta {
                    return estimate;
                }
                is_futile = estimate + MARGIN_PER_DEPTH * depth <= alpha;
            }
            _ => {}
        }

        // The same stones mean something else in each role, and after the giving.
        let key = self.key(node).rotate_left(1 + role as u32);
        let add_turns = |tree: &mut Self| tree.generate_as(role, node);
        self.expand(
            node,
            key,
            depth,
            (alpha, beta),
            is_futile,
            add_turns,
            Self::search_any_phase,
        )
    }

    /// Takes the stone on offer past the horizon, as the network judges only the giver's positions.
    fn resolve_gift(&mut self, node: SearchNode, alpha: Eval, beta: Eval) -> Eval {
        let start = self.candidates.len();
        let mut best = -INFINITE;
        self.generate_as(Role::Taker, node);
        for index in start..self.candidates.len() {
            let child = node.child(pick_best(&mut self.candidates[index..]).board);
            let alpha = alpha.max(best);
            best = best.max(-self.search_any_phase(child, 0, -beta, -alpha));
            if best >= beta || self.meter.exhausted {
                break;
            }
            if best > alpha {
                self.lines.prefer(node.ply, child.board);
            }
        }
        self.candidates.truncate(start);
        best
    }

    fn generate_as(&mut self, role: Role, node: SearchNode) {
        let Self {
            candidates,
            ordering,
            ..
        } = self;
        let start = candidates.len();
        role.for_each_turn(node.board, |next| {
            let place = candidates.len() - start;
            candidates.push(ordering.rate_as(role, next, place, node.ply));
        });
    }
}
