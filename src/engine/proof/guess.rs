//! What a position is likely to cost, before any work on it.

use super::{
    question::{HoldQuestion, successors},
    status::Costs,
};
use crate::{
    engine::{eval::Eval, network::Network},
    rules::{Board, Position, Role},
};

/// A score beyond this makes no proof easier.
const DECIDED: Eval = 1000;
/// A score of this much halves the cost of one answer, and doubles that of the other.
const HALVING: f32 = 120.0;
/// Each stone beyond the tables multiplies both costs by this, up to [`COSTLY_STONES`] of them.
const PER_STONE: f32 = 1.6;
const COSTLY_STONES: u32 = 8;
/// Holding costs this many times more when nothing can be taken, as the tables come no nearer.
const QUIET_FACTOR: f32 = 8.0;
/// How many captures are tried, by turns from the position.
const CAPTURE_WIDTHS: [usize; 4] = [4, 3, 2, 1];

impl HoldQuestion<'_> {
    pub fn guess(self, position: Position, table_stones: u32) -> Costs {
        let board = Board::from(position);
        let beyond = board
            .stones()
            .saturating_sub(table_stones)
            .min(COSTLY_STONES);
        let size = PER_STONE.powi(beyond as i32);
        let ease = (self.score(position, 0, -DECIDED, DECIDED) as f32 / HALVING).exp2();
        let delay = if board.capturers(position.variant()) == 0 {
            QUIET_FACTOR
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

    /// The network's opinion for the defender once the captures are played out, kept between `low`
    /// and `high`.
    fn score(self, position: Position, ply: usize, mut low: Eval, mut high: Eval) -> Eval {
        let board = Board::from(position);
        let variant = position.variant();
        let mover_defends = position.side_to_move() == self.defender;
        if !variant.must_capture()
            || position.role() == Some(Role::Giver)
            || board.capturers(variant) == 0
        {
            let score = Network::for_search(variant, board).evaluate(board, variant);
            let for_the_defender = if mover_defends { score } else { -score };
            return for_the_defender.clamp(low, high);
        }

        let width = CAPTURE_WIDTHS[ply.min(CAPTURE_WIDTHS.len() - 1)];
        for next in successors(position).into_iter().take(width) {
            let score = match self.known(next) {
                Some(true) => high,
                Some(false) => low,
                None => self.score(next, ply + 1, low, high),
            };
            if mover_defends {
                low = score;
            } else {
                high = score;
            }
            if low >= high {
                break;
            }
        }
        if mover_defends { low } else { high }
    }
}
