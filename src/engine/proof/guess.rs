//! What a position is likely to cost, before any work on it.

use super::{
    question::{Question, successors},
    standing::Costs,
};
use crate::{
    engine::{eval::Eval, network::Network},
    rules::{Board, Position, Role},
};

/// A score beyond this makes no proof easier.
const DECIDED: Eval = 1000;
/// A score of this much halves the cost of one answer, and doubles that of the other.
const HALVING: f32 = 120.0;
/// What each stone more than the tables have does to both costs, and for how many stones.
const PER_STONE: f32 = 1.6;
const COSTLY_STONES: u32 = 8;
/// What it does to the cost of holding that nothing can be taken: the tables are no nearer.
const QUIET: f32 = 8.0;
/// How many captures are tried, by turns from the position.
const CAPTURE_WIDTHS: [usize; 4] = [4, 3, 2, 1];

impl Question<'_> {
    pub fn guess(self, position: Position, table_stones: u32) -> Costs {
        let board = Board::from(position);
        let beyond = board
            .stones()
            .saturating_sub(table_stones)
            .min(COSTLY_STONES);
        let size = PER_STONE.powi(beyond as i32);
        let ease = (self.score(position, 0, -DECIDED, DECIDED) as f32 / HALVING).exp2();
        let delay = if board.capturers(position.variant()) == 0 {
            QUIET
        } else {
            1.0
        };
        Costs {
            to_hold: 1.0 + delay * size / ease,
            to_break: 1.0 + size * ease,
            spent: 0,
            is_busy: false,
        }
    }

    /// The network's opinion for the defender once the captures are played out, kept between `low` and `high`.
    fn score(self, position: Position, ply: usize, mut low: Eval, mut high: Eval) -> Eval {
        let (board, variant) = (Board::from(position), position.variant());
        let mover_defends = position.side_to_move() == self.defender;
        if !variant.must_capture()
            || position.role() == Some(Role::Giver)
            || board.capturers(variant) == 0
        {
            let score = Network::for_search(variant, board).evaluate(board, variant);
            return if mover_defends { score } else { -score }.clamp(low, high);
        }
        for next in successors(position)
            .into_iter()
            .take(CAPTURE_WIDTHS[ply.min(CAPTURE_WIDTHS.len() - 1)])
        {
            let score = match self.known(next) {
                Some(true) => high,
                Some(false) => low,
                None => self.score(next, ply + 1, low, high),
            };
            *if mover_defends { &mut low } else { &mut high } = score;
            if low >= high {
                break;
            }
        }
        if mover_defends { low } else { high }
    }
}
