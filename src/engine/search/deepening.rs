//! Iterative deepening at the root.

use std::sync::Arc;

use super::{
    best_lines::BestLines,
    hash_table::HashTable,
    limits::{Limits, Meter},
    ordering::Ordering,
    pacer::Pacer,
    report::Report,
    root::{Branch, Root},
    tree::{Node, Tree},
};
use crate::{
    engine::{
        eval::{self, Eval, INFINITE},
        network::Network,
        tables::{Reach, Tables},
    },
    rules::Board,
};

/// A proven result is searched this much deeper for a shorter way, and then believed.
const DEPTHS_AFTER_PROOF: i32 = 4;
/// Enough to choose a testing turn among those that the tables call drawn.
const DEPTH_IN_DRAWN_ENDING: i32 = 10;

/// One thread's searcher. Its methods block, so the bot reaches it through `Searchers`.
pub struct Engine {
    pub(in crate::engine) tables: Tables,
    pub(in crate::engine) hash: HashTable,
    /// Replaces the built-in network, to try a new one.
    network: Option<Arc<Network>>,
    pacer: Option<Box<dyn Pacer>>,
}

impl Engine {
    /// Allocates nothing until the first search.
    pub fn new(tables: Tables) -> Self {
        Self {
            tables,
            hash: HashTable::default(),
            network: None,
            pacer: None,
        }
    }

    pub(crate) fn with_network(self, network: Option<Arc<Network>>) -> Self {
        Self { network, ..self }
    }

    pub(in crate::engine) fn with_pacer(self, pacer: impl Pacer + 'static) -> Self {
        Self {
            pacer: Some(Box::new(pacer)),
            ..self
        }
    }

    /// For work that is no search: offers the core to others, and says whether nobody waits for the result any more.
    pub(in crate::engine) fn is_called_off(&self) -> bool {
        self.pacer.as_ref().is_some_and(|pacer| !pacer.may_go_on())
    }

    /// Forgets earlier searches, and makes room for work of about `nodes` nodes.
    pub(crate) fn reset(&mut self, nodes: u64) {
        if let Some(pacer) = &self.pacer {
            pacer.make_room(nodes, &mut self.hash);
        }
        self.hash.reset(nodes);
    }

    /// Searches `root`, unless it has no branches.
    pub(crate) fn search(&mut self, root: &Root, limits: &Limits) -> Option<Report> {
        self.search_and_tell(root, limits, |_| {})
    }

    /// Searches `root`, and calls `tell` each time a depth is complete.
    pub(crate) fn search_and_tell(
        &mut self,
        root: &Root,
        limits: &Limits,
        mut tell: impl FnMut(&Report),
    ) -> Option<Report> {
        self.hash.begin_search(limits.expected_nodes());
        let reach = if root.uses_tables {
            self.tables.reach(root.variant)
        } else {
            Reach::NONE
        };
        let mut tree = Tree {
            variant: root.variant,
            network: self
                .network
                .as_deref()
                .unwrap_or_else(|| Network::for_search(root.variant, root.board)),
            giving_plies: root
                .role
                .map_or(0, |role| role.turns_left(root.board) as i32),
            tables: &self.tables,
            reach,
            contempt: root.contempt,
            hash: &mut self.hash,
            meter: Meter::new(limits, self.pacer.as_deref()),
            ordering: Ordering::new(),
            candidates: Vec::with_capacity(512),
            path: [&root.history[..], &[root.board]].concat(),
            lines: BestLines::new(),
        };
        let node = Node {
            board: root.board,
            ply: 0,
            quiet: root.history.len() as i32,
        };
        let mut branches = root.branches.clone();
        let (mut deepest, mut is_drawn) = (limits.depth.clamp(1, Limits::DEEPEST), false);

        if root.role.is_none() && root.board.stones() <= reach.all {
            let exact = |branch: &Branch| {
                tree.known_result(node.child(branch.board), reach.all)
                    .map_or(0, |score| -score)
            };
            let score = branches.iter().map(exact).max()?;
            branches.retain(|branch| exact(branch) == score);
            if eval::is_proven(score) {
                let best = branches.iter().max_by_key(|branch| branch.bias)?.board;
                let report = Report {
                    best,
                    sequel: Vec::new(),
                    score,
                    depth: 1,
                    nodes: root.branches.len() as u64,
                };
                tell(&report);
                return Some(report);
            }
            // The tables cannot tell which drawing turn gives the opponent most room to go wrong.
            (tree.reach, deepest, is_drawn) =
                (Reach::NONE, deepest.min(DEPTH_IN_DRAWN_ENDING), true);
        }

        let mut report = Report {
            best: branches.first()?.board,
            sequel: Vec::new(),
            score: 0,
            depth: 0,
            nodes: 0,
        };
        let mut proven_depths = 0;
        for depth in 1..=deepest {
            let score = search_branches(&mut tree, node, &mut branches, depth, &mut report.sequel);
            (report.best, report.nodes) = (branches[0].board, tree.meter.nodes);
            report.score = score.filter(|_| !is_drawn).unwrap_or(report.score);
            if tree.meter.exhausted {
                break;
            }
            report.depth = depth;
            tell(&report);
            proven_depths = if eval::is_proven(report.score) {
                proven_depths + 1
            } else {
                0
            };
            if proven_depths > DEPTHS_AFTER_PROOF {
                break;
            }
        }
        Some(report)
    }
}

/// Moves the best branch to the front, puts what follows it in `sequel`, and gives its score, if at least one was
/// searched to the end.
fn search_branches(
    tree: &mut Tree<'_>,
    node: Node,
    branches: &mut [Branch],
    depth: i32,
    sequel: &mut Vec<Board>,
) -> Option<Eval> {
    // A bias must not hide the shortest way to a proven win.
    let shifted = |score: Eval, bias: Eval| {
        if eval::is_proven(score) {
            score
        } else {
            score + bias
        }
    };
    let (mut best, mut to_beat) = (None, -INFINITE);
    for index in 0..branches.len() {
        let Branch { board, bias } = branches[index];
        let (child, alpha) = (node.child(board), shifted(to_beat, -bias));
        let reduction = i32::from(depth >= 4 && index >= 3) + i32::from(depth >= 7 && index >= 8);
        let may_be_better = index == 0
            || ((reduction == 0
                || -tree.search_any_phase(child, depth - 1 - reduction, -alpha - 1, -alpha)
                    > alpha)
                && -tree.search_any_phase(child, depth - 1, -alpha - 1, -alpha) > alpha);
        let score = if may_be_better {
            -tree.search_any_phase(child, depth - 1, -INFINITE, -alpha)
        } else {
            alpha
        };
        if tree.meter.exhausted {
            break;
        }
        if score > alpha {
            (best, to_beat) = (Some(score), shifted(score, bias));
            *sequel = tree.lines.from(child.ply).collect();
            branches[..=index].rotate_right(1);
        }
    }
    best
}
