//! A position in the search tree, and its key in the hash table.

use crate::rules::{Board, Variant};

/// After this many turns without a capture, the limit on them is near enough to change a score.
const QUIET_TURNS_IGNORED: i32 = 72;

// What a key holds besides the stones goes in bits that no point has.
const SIDE_SHIFT: u32 = 50;
const VARIANT_SHIFT: u32 = 51;
const URGENCY_SHIFT: u32 = 54;

/// A position and how the search came to it.
#[derive(Clone, Copy)]
pub struct SearchNode {
    pub board: Board,
    /// Turns from the root.
    pub ply: i32,
    /// Turns in a row without a capture.
    pub quiet: i32,
}

impl SearchNode {
    /// The node after a turn that leads to `board`.
    #[inline]
    pub fn child(self, board: Board) -> Self {
        let is_paika = board.ours == self.board.theirs;
        Self {
            board,
            ply: self.ply + 1,
            quiet: if is_paika { self.quiet + 1 } else { 0 },
        }
    }

    /// Hashes all that the score depends on. With contempt, that includes which side is to move, as
    /// only the root's side dislikes a draw.
    #[inline]
    pub fn key(self, variant: Variant, has_contempt: bool) -> u64 {
        let side = u64::from(has_contempt && self.ply % 2 == 1);
        let urgency = (self.quiet - QUIET_TURNS_IGNORED).max(0) as u64 / 2;
        let ours = self.board.ours
            | side << SIDE_SHIFT
            | (variant as u64) << VARIANT_SHIFT
            | urgency << URGENCY_SHIFT;

        // The constants serve only to scatter the bits.
        let stones = mix(
            ours ^ 0xA076_1D64_78BD_642F,
            self.board.theirs ^ 0xE703_7ED1_A0B4_28DB,
        );
        mix(stones, 0x9E37_79B9_7F4A_7C15)
    }
}

/// Multiplies two numbers, and folds the high half of the product into the low half.
#[inline]
fn mix(one: u64, other: u64) -> u64 {
    let product = u128::from(one) * u128::from(other);
    product as u64 ^ (product >> 64) as u64
}
