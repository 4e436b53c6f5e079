//! Principal-variation search below the root.

use super::{
    best_lines::BestLines,
    hash_table::{Bound, Finding, HashTable},
    limits::Meter,
    ordering::{Candidate, Ordering, pick_best},
};
use crate::{
    engine::{
        eval::{self, Eval, INFINITE, WIN},
        network::Network,
        tables::{Reach, Tables},
    },
    rules::{Board, Game, Variant},
};

const DEEPEST_PLY: i32 = 120;
const QUIET_LIMIT: i32 = Game::QUIET_LIMIT as i32;
/// How many captures are tried, by turns beyond the horizon. Early in a game there are too many to try all.
const CAPTURE_WIDTHS: [usize; 7] = [6, 4, 3, 2, 2, 2, 1];
/// How far a position is taken to be able to outdo its material.
const CAPTURE_MARGIN: Eval = 200;
/// A shallower search costs less than reading a block of a large table.
const DEPTH_WORTH_A_READ: i32 = 3;
/// How far one turn of depth is taken to be able to change an estimate.
pub(super) const MARGIN_PER_DEPTH: Eval = 60;

/// A position and how the search came to it.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub ply: i32,
    /// Turns in a row without a capture.
    pub quiet: i32,
}

impl Node {
    #[inline]
    pub fn child(self, board: Board) -> Self {
        Self {
            board,
            ply: self.ply + 1,
            quiet: if board.ours == self.board.theirs {
                self.quiet + 1
            } else {
                0
            },
        }
    }
}

pub struct Tree<'a> {
    pub variant: Variant,
    pub network: &'a Network,
    /// A vela's stones are being given at every ply before this one.
    pub giving_plies: i32,
    pub tables: &'a Tables,
    pub reach: Reach,
    pub contempt: Eval,
    pub hash: &'a mut HashTable,
    pub meter: Meter<'a>,
    pub ordering: Ordering,
    /// The turns of every node on the path, end to end.
    pub candidates: Vec<Candidate>,
    /// The positions before the present one, from the game and then from the search.
    pub path: Vec<Board>,
    pub lines: BestLines,
}

impl Tree<'_> {
    /// Fails soft. The result means nothing once the meter is exhausted.
    pub fn search(&mut self, node: Node, depth: i32, alpha: Eval, beta: Eval) -> Eval {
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

        let (capturers, is_principal) = (node.board.capturers(self.variant), beta - alpha > 1);
        let mut is_futile = false;
        if capturers == 0 && !is_principal && depth <= 5 && !eval::is_proven(beta) {
            let estimate = self.estimate(node);
            if estimate - MARGIN_PER_DEPTH * depth >= beta {
                return estimate;
            }
            is_futile = estimate + MARGIN_PER_DEPTH * depth <= alpha;
        }

        // Only now, as a miss in the cache costs more than an estimate.
        let add_turns = |tree: &mut Self| {
            tree.generate(
                node,
                capturers,
                capturers == 0 || !tree.variant.must_capture(),
            );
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

    /// Searches the candidates that `add_turns` gives, each by `search`, unless the hash table has the answer.
    #[inline]
    #[expect(
        clippy::too_many_arguments,
        reason = "both phases of a vela share it at no cost"
    )]
    pub(super) fn expand(
        &mut self,
        node: Node,
        key: u64,
        depth: i32,
        (alpha, beta): (Eval, Eval),
        is_futile: bool,
        add_turns: impl FnOnce(&mut Self),
        search: impl Fn(&mut Self, Node, i32, Eval, Eval) -> Eval,
    ) -> Eval {
        let is_principal = beta - alpha > 1;
        let earlier = self.hash.get(key, node.ply);
        if let Some(Finding {
            score,
            bound,
            depth: earlier_depth,
            ..
        }) = earlier
            && !is_principal
            && earlier_depth >= depth
            && bound
                != if score >= beta {
                    Bound::AtMost
                } else {
                    Bound::AtLeast
                }
        {
            return score;
        }

        let start = self.candidates.len();
        add_turns(self);
        let suggested = earlier.and_then(|finding| finding.best);
        if let Some(candidate) =
            suggested.and_then(|place| self.candidates.get_mut(start + usize::from(place)))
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
            self.hash.put(
                key,
                node.ply,
                Finding {
                    score,
                    bound,
                    depth,
                    best,
                },
            );
        }
        score
    }

    /// The best score of the candidates from `start` on, and that turn's place if it beat `alpha`.
    #[inline]
    fn search_candidates(
        &mut self,
        node: Node,
        start: usize,
        depth: i32,
        (mut alpha, beta): (Eval, Eval),
        is_futile: bool,
        search: impl Fn(&mut Self, Node, i32, Eval, Eval) -> Eval,
    ) -> (Eval, Option<u16>) {
        let (count, is_principal) = (self.candidates.len() - start, beta - alpha > 1);
        // A forced turn costs no depth, so sacrifices are followed to their point.
        let next_depth = if count == 1 { depth } else { depth - 1 };
        let (mut best_score, mut best) = (-INFINITE, None);
        for tried in 0..count {
            let enough = if is_futile {
                2 + depth * depth
            } else {
                6 + 3 * depth * depth
            };
            if !is_principal && tried as i32 >= enough && !eval::is_proven(best_score) {
                break;
            }
            let candidate = pick_best(&mut self.candidates[start + tried..]);
            let child = node.child(candidate.board);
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
                (alpha, best) = (score, Some(candidate.place));
                if score < beta {
                    self.lines.prefer(node.ply, child.board);
                }
            }
            if score >= beta {
                self.ordering.reward(
                    candidate,
                    &self.candidates[start..start + tried],
                    depth,
                    node.ply,
                );
                break;
            }
        }
        (best_score, best)
    }

    /// Late turns are seldom best, so they are first searched less deeply.
    #[inline]
    fn reduction(
        &self,
        candidate: Candidate,
        ply: i32,
        depth: i32,
        tried: usize,
        is_principal: bool,
    ) -> i32 {
        if depth < 3 || tried < 2 {
            return 0;
        }
        let lateness = ((depth * depth).ilog2() * (tried * tried).ilog2()) as i32;
        let reduction = (8 + lateness) / 14 - self.ordering.history(candidate.route, ply) / 4096;
        (reduction - i32::from(is_principal)).clamp(0, depth - 2)
    }

    /// Plays on past the horizon until there is nothing to take.
    fn resolve_captures(&mut self, node: Node, beyond: usize, mut alpha: Eval, beta: Eval) -> Eval {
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
            let known = self.known_result(child, self.reach.in_memory);
            best = best.max(
                -known.unwrap_or_else(|| self.resolve_captures(child, beyond + 1, -beta, -alpha)),
            );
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
    fn generate(&mut self, node: Node, capturers: u64, with_paikas: bool) {
        let Self {
            candidates,
            ordering,
            variant,
            ..
        } = self;
        let start = candidates.len();
        let mut add = |next| {
            candidates.push(ordering.rate(
                node.board,
                next,
                candidates.len() - start,
                node.ply,
                *variant,
            ));
        };
        node.board.for_each_capture(*variant, capturers, &mut add);
        if with_paikas {
            node.board.for_each_paika(*variant, add);
        }
    }

    /// An advantage fades as the limit on turns without a capture nears, which makes the leader press on.
    #[inline]
    pub(super) fn estimate(&self, node: Node) -> Eval {
        self.network.evaluate(node.board, self.variant) * (2 * QUIET_LIMIT - node.quiet)
            / (2 * QUIET_LIMIT)
    }

    /// The score, if the rules or the tables of up to `table_stones` stones settle it.
    #[inline]
    pub fn known_result(&self, node: Node, table_stones: u32) -> Option<Eval> {
        let Node { board, ply, quiet } = node;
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

    /// One return within the search is a draw, as it can be made again. Earlier positions must have stood twice.
    #[inline]
    fn is_repetition(&self, node: Node) -> bool {
        let mut stood_before = false;
        for back in (4..=node.quiet).step_by(2) {
            if self.path[self.path.len() - back as usize] == node.board {
                if back <= node.ply || stood_before {
                    return true;
                }
                stood_before = true;
            }
        }
        false
    }

    #[inline]
    pub(super) fn key(&self, node: Node) -> u64 {
        // Scores depend on who dislikes a draw, and on the count of quiet turns once the limit is in sight.
        let side = u64::from(self.contempt != 0 && node.ply % 2 == 1);
        let urgency = (node.quiet - 72).max(0) as u64 / 2;
        let ours = node.board.ours | side << 50 | (self.variant as u64) << 51 | urgency << 54;
        let mix = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        mix(
            mix(
                ours ^ 0xA076_1D64_78BD_642F,
                node.board.theirs ^ 0xE703_7ED1_A0B4_28DB,
            ),
            0x9E37_79B9_7F4A_7C15,
        )
    }
}
