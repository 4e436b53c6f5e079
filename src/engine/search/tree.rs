//! Principal-variation search below the root.

use super::{
    best_lines::BestLines,
    hash_table::{Bound, HashTable, StoredResult},
    limits::Meter,
    node::SearchNode,
    ordering::{Ordering, RatedTurn, pick_best},
};
use crate::{
    engine::{
        eval::{self, Eval, INFINITE, WIN},
        network::Network,
        tables::{TableReach, Tables},
    },
    rules::{Board, Game, Variant},
};

const DEEPEST_PLY: i32 = 120;
const QUIET_LIMIT: i32 = Game::QUIET_LIMIT as i32;
/// How many captures are tried, by turns beyond the horizon. Early in a game there are too many to
/// try all.
const CAPTURE_WIDTHS: [usize; 7] = [6, 4, 3, 2, 2, 2, 1];
/// A position past the horizon is assumed to be worth at most this much more than its material.
const CAPTURE_MARGIN: Eval = 200;
/// A shallower search costs less than reading a block of a large table.
const DEPTH_WORTH_A_READ: i32 = 3;
/// Futility pruning applies up to this depth.
pub(super) const DEEPEST_FUTILITY: i32 = 5;
/// Futility pruning assumes that each turn of depth changes an estimate by at most this much.
pub(super) const MARGIN_PER_DEPTH: Eval = 60;
/// A late turn is reduced by one turn less for this much credit in the history.
const HISTORY_PER_REDUCTION: i32 = 4096;
/// A position can first stand again this many turns later.
const SHORTEST_CYCLE: i32 = 4;

/// The state of one search.
pub struct Tree<'a> {
    pub variant: Variant,
    pub network: &'a Network,
    /// A vela's stones are being given at every ply before this one.
    pub giving_plies: i32,
    pub tables: &'a Tables,
    pub reach: TableReach,
    pub contempt: Eval,
    pub hash: &'a mut HashTable,
    pub meter: Meter<'a>,
    pub ordering: Ordering,
    /// The turns of every node on the path, end to end.
    pub candidates: Vec<RatedTurn>,
    /// The positions before the present one, from the game and then from the search.
    pub path: Vec<Board>,
    pub lines: BestLines,
}

impl Tree<'_> {
    /// Scores `node`. It fails soft, so the score may lie outside `alpha` and `beta`. The result
    /// means nothing once the meter is exhausted.
    pub fn search(&mut self, node: SearchNode, depth: i32, alpha: Eval, beta: Eval) -> Eval {
        if !self.meter.admit_node() {
            return 0;
        }
        self.lines.clear(node.ply);

        let table_stones = if depth >= DEPTH_WORTH_A_READ {
            self.reach.all
        } else {
            self.reach.in_memory
        };
        if let Some(score) = self.known_result(node, table_stones) {
            return score;
        }
        if depth <= 0 || node.ply >= DEEPEST_PLY {
            return self.resolve_captures(node, 0, alpha, beta);
        }

        let capturers = node.board.capturers(self.variant);
        let is_principal = beta - alpha > 1;
        let mut is_futile = false;
        if capturers == 0 && !is_principal && depth <= DEEPEST_FUTILITY && !eval::is_proven(beta) {
            let estimate = self.estimate(node);
            if estimate - MARGIN_PER_DEPTH * depth >= beta {
                return estimate;
            }
            is_futile = estimate + MARGIN_PER_DEPTH * depth <= alpha;
        }

        // The hash table is asked after the pruning, as a cache miss costs more than an estimate.
        let add_turns = |tree: &mut Self| {
            let with_paikas = capturers == 0 || !tree.variant.must_capture();
            tree.generate(node, capturers, with_paikas);
        };
        self.expand(
            node,
            self.key(node),
            depth,
            (alpha, beta),
            is_futile,
            add_turns,
            Self::search,
        )
    }

    /// Searches the candidates that `add_turns` gives, each by `search`, unless the hash table has
    /// the answer.
    #[inline]
    #[expect(
        clippy::too_many_arguments,
        reason = "both phases of a vela share it at no cost"
    )]
    pub(super) fn expand(
        &mut self,
        node: SearchNode,
        key: u64,
        depth: i32,
        (alpha, beta): (Eval, Eval),
        is_futile: bool,
        add_turns: impl FnOnce(&mut Self),
        search: impl Fn(&mut Self, SearchNode, i32, Eval, Eval) -> Eval,
    ) -> Eval {
        let is_principal = beta - alpha > 1;
        let earlier = self.hash.get(key, node.ply);
        if let Some(earlier) = earlier
            && !is_principal
            && earlier.depth >= depth
            && earlier.settles(beta)
        {
            return earlier.score;
        }

        let start = self.candidates.len();
        add_turns(self);
        let suggested = earlier.and_then(|earlier| earlier.best);
        if let Some(place) = suggested
            && let Some(candidate) = self.candidates.get_mut(start + usize::from(place))
        {
            candidate.priority = i32::MAX;
        }

        self.path.push(node.board);
        let (score, best) =
            self.search_candidates(node, start, depth, (alpha, beta), is_futile, search);
        self.path.pop();
        self.candidates.truncate(start);

        if !self.meter.exhausted {
            let bound = match best {
                None => Bound::AtMost,
                Some(_) if score >= beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            };
            let best = best
                .and_then(|place| u8::try_from(place).ok())
                .or(suggested);
            let result = StoredResult {
                score,
                bound,
                depth,
                best,
            };
            self.hash.put(key, node.ply, result);
        }
        score
    }

    /// The best score of the candidates from `start` on, and that turn's place if it beat `alpha`.
    #[inline]
    fn search_candidates(
        &mut self,
        node: SearchNode,
        start: usize,
        depth: i32,
        (mut alpha, beta): (Eval, Eval),
        is_futile: bool,
        search: impl Fn(&mut Self, SearchNode, i32, Eval, Eval) -> Eval,
    ) -> (Eval, Option<u16>) {
        let count = self.candidates.len() - start;
        let is_principal = beta - alpha > 1;
        // A forced turn costs no depth, so sacrifices are followed to their point.
        let next_depth = if count == 1 { depth } else { depth - 1 };
        // Off the principal variation, the turns after this many are pruned.
        let enough = if is_futile {
            2 + depth * depth
        } else {
            6 + 3 * depth * depth
        };

        let mut best_score = -INFINITE;
        let mut best = None;
        for tried in 0..count {
            if !is_principal && tried as i32 >= enough && !eval::is_proven(best_score) {
                break;
            }
            let candidate = pick_best(&mut self.candidates[start + tried..]);
            let child = node.child(candidate.board);
            // Each turn after the first must beat `alpha` in a null window to get a full search.
            let mut score = INFINITE;
            if tried > 0 {
                let reduction = self.reduction(candidate, node.ply, depth, tried, is_principal);
                score = -search(self, child, next_depth - reduction, -alpha - 1, -alpha);
                if score > alpha && reduction > 0 {
                    score = -search(self, child, next_depth, -alpha - 1, -alpha);
                }
            }
            if tried == 0 || (score > alpha && score < beta) {
                score = -search(self, child, next_depth, -beta, -alpha);
            }
            if self.meter.exhausted {
                return (0, None);
            }

            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(candidate.place);
                if score < beta {
                    self.lines.prefer(node.ply, child.board);
                }
            }
            if score >= beta {
                let failed = &self.candidates[start..start + tried];
                self.ordering.reward(candidate, failed, depth, node.ply);
                break;
            }
        }
        (best_score, best)
    }

    /// Late turns are seldom best, so they are first searched less deeply.
    #[inline]
    fn reduction(
        &self,
        candidate: RatedTurn,
        ply: i32,
        depth: i32,
        tried: usize,
        is_principal: bool,
    ) -> i32 {
        if depth < 3 || tried < 2 {
            return 0;
        }
        // The reduction grows with the logarithms of the depth and of the turn's place in the
        // order.
        let lateness = ((depth * depth).ilog2() * (tried * tried).ilog2()) as i32;
        let credit = self.ordering.history(candidate.route, ply) / HISTORY_PER_REDUCTION;
        let mut reduction = (8 + lateness) / 14 - credit;
        if is_principal {
            reduction -= 1;
        }
        reduction.clamp(0, depth - 2)
    }

    /// The quiescence search: plays on until there is nothing to take. `beyond` counts the turns
    /// past the horizon.
    fn resolve_captures(
        &mut self,
        node: SearchNode,
        beyond: usize,
        mut alpha: Eval,
        beta: Eval,
    ) -> Eval {
        let capturers = node.board.capturers(self.variant);
        if capturers == 0 {
            return self.estimate(node);
        }
        let mut best = if self.variant.must_capture() {
            -INFINITE
        } else {
            self.estimate(node)
        };
        if best >= beta {
            return best;
        }

        let start = self.candidates.len();
        self.generate(node, capturers, false);
        let width = CAPTURE_WIDTHS[beyond.min(CAPTURE_WIDTHS.len() - 1)];
        for index in (start..self.candidates.len()).take(width) {
            alpha = alpha.max(best);
            let child = node.child(pick_best(&mut self.candidates[index..]).board);
            // A capture that cannot reach `alpha` is skipped, unless its result may be exact.
            let at_best = CAPTURE_MARGIN - eval::material(child.board);
            if at_best <= alpha
                && child.board.ours != 0
                && child.board.stones() > self.reach.in_memory
            {
                best = best.max(at_best);
                continue;
            }

            if !self.meter.admit_node() {
                break;
            }
            self.lines.clear(child.ply);
            let score = match self.known_result(child, self.reach.in_memory) {
                Some(known) => -known,
                None => -self.resolve_captures(child, beyond + 1, -beta, -alpha),
            };
            best = best.max(score);
            if best >= beta {
                break;
            }
            if best > alpha {
                self.lines.prefer(node.ply, child.board);
            }
        }
        self.candidates.truncate(start);
        best
    }

    #[inline]
    fn generate(&mut self, node: SearchNode, capturers: u64, with_paikas: bool) {
        let Self {
            candidates,
            ordering,
            variant,
            ..
        } = self;
        let start = candidates.len();
        let mut add = |next| {
            let place = candidates.len() - start;
            candidates.push(ordering.rate(node.board, next, place, node.ply, *variant));
        };
        node.board.for_each_capture(*variant, capturers, &mut add);
        if with_paikas {
            node.board.for_each_paika(*variant, add);
        }
    }

    /// An advantage fades as the limit on turns without a capture nears, which makes the leader
    /// press on.
    #[inline]
    pub(super) fn estimate(&self, node: SearchNode) -> Eval {
        let score = self.network.evaluate(node.board, self.variant);
        score * (2 * QUIET_LIMIT - node.quiet) / (2 * QUIET_LIMIT)
    }

    /// The score, if the rules or the tables of up to `table_stones` stones settle it.
    #[inline]
    pub fn known_result(&self, node: SearchNode, table_stones: u32) -> Option<Eval> {
        let SearchNode { board, ply, quiet } = node;
        if board.is_blocked(self.variant) {
            return Some(ply - WIN);
        }
        let draw = if ply % 2 == 0 {
            -self.contempt
        } else {
            self.contempt
        };
        if quiet >= QUIET_LIMIT || self.is_repetition(node) {
            return Some(draw);
        }

        if board.stones() > table_stones {
            return None;
        }
        let verdict = self
            .tables
            .probe_board(self.variant, board)?
            .after_quiet_turns(quiet as usize);
        Some(verdict.eval(board, ply).unwrap_or(draw))
    }

    /// A position that returns once within the search is a draw, as it can be made to return again.
    /// One from earlier in the game must have stood twice.
    #[inline]
    fn is_repetition(&self, node: SearchNode) -> bool {
        let mut stood_before = false;
        for back in (SHORTEST_CYCLE..=node.quiet).step_by(2) {
            if self.path[self.path.len() - back as usize] == node.board {
                if back <= node.ply || stood_before {
                    return true;
                }
                stood_before = true;
            }
        }
        false
    }

    /// The key of `node` in the hash table.
    #[inline]
    pub(super) fn key(&self, node: SearchNode) -> u64 {
        node.key(self.variant, self.contempt != 0)
    }
}
