//! The engine, and its iterative deepening at the root.

use std::sync::Arc;

use super::{
    best_lines::BestLines,
    hash_table::HashTable,
    limits::{Limits, Meter},
    node::SearchNode,
    ordering::Ordering,
    pacer::Pacer,
    report::Report,
    root::{Root, RootBranch},
    tree::Tree,
};
use crate::{
    engine::{
        eval::{self, Eval, INFINITE},
        network::Network,
        tables::{TableReach, Tables},
    },
    rules::Board,
};

/// A proven result is searched this much deeper for a shorter way, and then believed.
const DEPTHS_AFTER_PROOF: i32 = 4;
/// This depth is enough to choose a testing turn among those that the tables call drawn.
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

    /// Offers the core to others, and says whether the job has been cancelled. A search does this
    /// by itself, and other long work must call it.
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
        let mut tree = self.new_tree(root, limits);
        let node = SearchNode {
            board: root.board,
            ply: 0,
            quiet: root.history.len() as i32,
        };
        let mut branches = root.branches.clone();
        let mut deepest = limits.depth.clamp(1, Limits::DEEPEST);

        let is_in_tables = root.role.is_none() && root.board.stones() <= tree.reach.all;
        if is_in_tables {
            let score = keep_best_by_the_tables(&tree, node, &mut branches)?;
            if eval::is_proven(score) {
                let best = branches.iter().max_by_key(|branch| branch.bias)?.board;
                let report = Report {
                    score,
                    depth: 1,
                    nodes: root.branches.len() as u64,
                    ..Report::unsearched(best)
                };
                tell(&report);
                return Some(report);
            }

            // The tables cannot tell which drawing turn gives the opponent most room to go wrong.
            tree.reach = TableReach::NONE;
            deepest = deepest.min(DEPTH_IN_DRAWN_ENDING);
        }

        let mut report = Report::unsearched(branches.first()?.board);
        let mut proven_depths = 0;
        for depth in 1..=deepest {
            let score = search_branches(&mut tree, node, &mut branches, depth, &mut report.sequel);
            report.best = branches[0].board;
            report.nodes = tree.meter.nodes;
            // An ending that the tables call drawn keeps its score of 0.
            if !is_in_tables && let Some(score) = score {
                report.score = score;
            }
            if tree.meter.exhausted {
                break;
            }
            report.depth = depth;
            tell(&report);

            if eval::is_proven(report.score) {
                proven_depths += 1;
            } else {
                proven_depths = 0;
            }
            if proven_depths > DEPTHS_AFTER_PROOF {
                break;
            }
        }
        Some(report)
    }

    fn new_tree<'a>(&'a mut self, root: &Root, limits: &'a Limits) -> Tree<'a> {
        self.hash.begin_search(limits.expected_nodes());
        let reach = if root.uses_tables {
            self.tables.reach(root.variant)
        } else {
            TableReach::NONE
        };
        let network = match &self.network {
            Some(network) => network.as_ref(),
            None => Network::for_search(root.variant, root.board),
        };
        let giving_plies = root.role.map_or(0, |role| role.turns_left(root.board));
        Tree {
            variant: root.variant,
            network,
            giving_plies: giving_plies as i32,
            tables: &self.tables,
            reach,
            contempt: root.contempt,
            hash: &mut self.hash,
            meter: Meter::new(limits, self.pacer.as_deref()),
            ordering: Ordering::new(),
            candidates: Vec::with_capacity(512),
            path: [&root.history[..], &[root.board]].concat(),
            lines: BestLines::new(),
        }
    }
}

/// Keeps only the branches that the tables rate highest, and returns their score.
fn keep_best_by_the_tables(
    tree: &Tree<'_>,
    node: SearchNode,
    branches: &mut Vec<RootBranch>,
) -> Option<Eval> {
    let exact_score = |branch: &RootBranch| {
        let reply = tree.known_result(node.child(branch.board), tree.reach.all);
        -reply.unwrap_or(0)
    };
    let best = branches.iter().map(exact_score).max()?;
    branches.retain(|branch| exact_score(branch) == best);
    Some(best)
}

/// Moves the best branch to the front, puts what follows it in `sequel`, and gives its score, if at
/// least one was searched to the end.
fn search_branches(
    tree: &mut Tree<'_>,
    node: SearchNode,
    branches: &mut [RootBranch],
    depth: i32,
    sequel: &mut Vec<Board>,
) -> Option<Eval> {
    let mut best = None;
    let mut to_beat = -INFINITE;
    for index in 0..branches.len() {
        let RootBranch { board, bias } = branches[index];
        let child = node.child(board);
        let alpha = biased(to_beat, -bias);
        let score = if index == 0 || may_beat(tree, child, depth, index, alpha) {
            -tree.search_any_phase(child, depth - 1, -INFINITE, -alpha)
        } else {
            alpha
        };
        if tree.meter.exhausted {
            break;
        }

        if score > alpha {
            best = Some(score);
            to_beat = biased(score, bias);
            *sequel = tree.lines.line_from(child.ply).collect();
            branches[..=index].rotate_right(1);
        }
    }
    best
}

/// Whether the branch at `index` beats `alpha` in a null window. A late branch must first do so in
/// a shallower search.
fn may_beat(tree: &mut Tree<'_>, child: SearchNode, depth: i32, index: usize, alpha: Eval) -> bool {
    let reduction = match (depth, index) {
        (7.., 8..) => 2,
        (4.., 3..) => 1,
        _ => 0,
    };
    let mut beats_at = |depth| -tree.search_any_phase(child, depth, -alpha - 1, -alpha) > alpha;
    if reduction > 0 && !beats_at(depth - 1 - reduction) {
        return false;
    }
    beats_at(depth - 1)
}

/// A proven score takes no bias, which would hide the shortest way to a win.
const fn biased(score: Eval, bias: Eval) -> Eval {
    if eval::is_proven(score) {
        score
    } else {
        score + bias
    }
}
