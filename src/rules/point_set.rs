//! Sets of points.

use std::{
    fmt,
    ops::{BitAnd, BitOr, Sub},
};

use super::{Direction, Point};

/// A set of points, held as a bitboard.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet {
    bits: u64,
}

impl PointSet {
    /// No points.
    pub const EMPTY: Self = Self::from_bits(0);
    /// The points where diagonal lines meet.
    pub(crate) const STRONG: Self = Self::from_ranks([
        0b1_0101_0101,
        0b0_1010_1010,
        0b1_0101_0101,
        0b0_1010_1010,
        0b1_0101_0101,
    ]);

    /// Takes the bits of each rank, from rank 1 up. The lowest bit is file a.
    pub(crate) const fn from_ranks([first, second, third, fourth, fifth]: [u64; 5]) -> Self {
        let stride = Point::STRIDE;
        Self::from_bits(
            first
                | second << stride
                | third << (2 * stride)
                | fourth << (3 * stride)
                | fifth << (4 * stride),
        )
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self { bits }
    }

    pub(crate) const fn bits(self) -> u64 {
        self.bits
    }

    /// Whether `point` is in the set.
    pub const fn contains(self, point: Point) -> bool {
        (self.bits >> point.index()) & 1 == 1
    }

    /// How many points there are.
    pub const fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// The points, from a1 along each rank to i5.
    pub fn iter(self) -> impl Iterator<Item = Point> {
        let mut left = self.bits;
        std::iter::from_fn(move || {
            let index = left.trailing_zeros() as u8;
            // This clears the lowest bit, or ends the iteration if there is none.
            left &= left.checked_sub(1)?;
            Some(Point::from_index(index))
        })
    }

    /// Every point moved one step. Some may leave the board, so mask the result.
    pub(crate) const fn shifted(self, direction: Direction) -> Self {
        Self::from_bits(self.bits.rotate_left(direction.offset() as u32 % 64))
    }
}

impl From<Point> for PointSet {
    fn from(point: Point) -> Self {
        Self::from_bits(1 << point.index())
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points
            .into_iter()
            .fold(Self::EMPTY, |set, point| set | point.into())
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.bits & other.bits)
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.bits | other.bits)
    }
}

impl Sub for PointSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.bits & !other.bits)
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
