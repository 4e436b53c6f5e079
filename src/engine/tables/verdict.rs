//! What a table says of one position, and how that is stored in a byte.

use crate::{
    engine::eval::{Eval, TABLE_WIN},
    rules::{Board, Game},
};

/// A win scores this much less for each stone that is still to be taken.
const PER_STONE_LEFT: Eval = 64;

/// The result of best play for the side to move, with the number of turns up to and including the
/// next capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Verdict {
    #[inline]
    pub(super) const fn from_byte(byte: u8) -> Self {
        match byte {
            0 | 1 => Self::Draw,
            _ if byte % 2 == 1 => Self::Win(byte / 2 - 1),
            _ => Self::Loss(byte / 2 - 1),
        }
    }

    /// A win and a loss at the same distance differ only in the lowest bit.
    #[inline]
    pub(super) const fn to_byte(self) -> u8 {
        match self {
            Self::Draw => 0,
            Self::Loss(turns) => 2 * turns + 2,
            Self::Win(turns) => 2 * turns + 3,
        }
    }

    /// What this verdict on `board` is worth `ply` turns into a search, unless it is a draw.
    #[inline]
    pub fn eval(self, board: Board, ply: i32) -> Option<Eval> {
        let win = |turns: u8, losers: u64| {
            TABLE_WIN - ply - Eval::from(turns) - PER_STONE_LEFT * losers.count_ones() as Eval
        };
        match self {
            Self::Win(turns) => Some(win(turns, board.theirs)),
            Self::Loss(turns) => Some(-win(turns, board.ours)),
            Self::Draw => None,
        }
    }

    /// Turns a win or a loss into a draw if, after `quiet` turns without a capture, the next
    /// capture would come too late.
    #[inline]
    pub const fn after_quiet_turns(self, quiet: usize) -> Self {
        match self {
            Self::Win(turns) | Self::Loss(turns) if quiet + turns as usize > Game::QUIET_LIMIT => {
                Self::Draw
            }
            _ => self,
        }
    }
}
