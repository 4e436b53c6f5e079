//! The surroundings of one point as small sets of bits, for fast turn generation.
//!
//! A *way* is a direction, numbered by its place in the 3×3 square round a stone. Way `8 − n` is
//! opposite to way `n`. A set of ways has one bit for each.
//!
//! ```text
//! 6 7 8
//! 3 . 5
//! 0 1 2
//! ```
//!
//! Points are bit indexes, and sets of points are the bits of a [`PointSet`].

use super::PointSet;

pub(super) const STRONG: u64 = PointSet::STRONG.bits();

/// For each way, the left rotation of a bitboard that moves its points one step that way.
pub(super) const ROTATION_OF_WAY: [u32; 9] = [53, 54, 55, 63, 0, 1, 9, 10, 11];
pub(super) const EVERY_WAY: u32 = 0b111_101_111;
const STRAIGHT_WAYS: u32 = 0b010_101_010;

/// In a set of captures the low bits are ways to approach, and those from this one up are ways to
/// withdraw.
pub(super) const WITHDRAWALS: u32 = 16;

/// Turns a set of ways into the set of their opposites.
static OPPOSITE_WAYS: [u16; 512] = bit_permutation([8, 7, 6, 5, 4, 3, 2, 1, 0]);
/// Turns the folded bits of [`two_away`] into a set of ways.
static FOLDED_WAYS: [u16; 2048] = bit_permutation([0, 2, 4, 1, 3, 5, 6, 8, 10]);

/// The set of captures that a stone on `at` can make by a step onto one of the `open` points.
#[inline]
pub(super) fn captures_from(at: u32, open: u64, theirs: u64, allowed_ways: u32) -> u32 {
    let steps = steps_from(at, open) & allowed_ways;
    let enemy_behind = u32::from(OPPOSITE_WAYS[one_away(theirs, at) as usize]);
    let approaches = steps & two_away(theirs, at);
    let withdrawals = steps & enemy_behind;
    approaches | (withdrawals << WITHDRAWALS)
}

/// The ways in which a line leads from `at` to one of the `open` points.
#[inline]
pub(super) const fn steps_from(at: u32, open: u64) -> u32 {
    let is_strong = (STRONG >> at) & 1 == 1;
    let lines = if is_strong { EVERY_WAY } else { STRAIGHT_WAYS };
    one_away(open, at) & lines
}

/// The ways from `at` in which the next point is in `set`.
#[inline]
const fn one_away(set: u64, at: u32) -> u32 {
    // The rotation brings the corner of the square, a rank and a file before `at`, to bit 0.
    const TO_CORNER: u32 = 11;
    const SQUARE: u64 = (0b111 << 20) | (0b111 << 10) | 0b111;
    // The product lays the three ranks side by side, from bit 14 up.
    const GATHER_RANKS: u64 = (1 << 14) | (1 << 7) | 1;

    let square = set.rotate_right(at + 64 - TO_CORNER) & SQUARE;
    ((square * GATHER_RANKS) >> 14) as u32 & 0x1FF
}

/// The ways from `at` in which the point after next is in `set`. The bit of a way that leaves the
/// board means nothing.
#[inline]
fn two_away(set: u64, at: u32) -> u32 {
    // The rotation brings the corner of the 5×5 square round `at` to bit 0.
    const TO_CORNER: u32 = 22;
    const RING: u64 = (0b10101 << 40) | (0b10001 << 20) | 0b10101;

    let ring = set.rotate_right(at + 64 - TO_CORNER) & RING;
    // These shifts fold the three ranks into 11 bits, in which no two points meet.
    let folded = ring | (ring >> 19) | (ring >> 34);
    u32::from(FOLDED_WAYS[folded as usize & 0x7FF])
}

/// Builds a table that moves bit `sources[way]` of its index to bit `way`.
const fn bit_permutation<const N: usize>(sources: [usize; 9]) -> [u16; N] {
    let mut table = [0; N];
    let mut index = 0;
    while index < N {
        let mut way = 0;
        while way < sources.len() {
            let bit = (index >> sources[way]) & 1;
            table[index] |= (bit << way) as u16;
            way += 1;
        }
        index += 1;
    }
    table
}
