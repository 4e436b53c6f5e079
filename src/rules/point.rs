//! The points of the board, and their names.

use std::fmt;

use super::Direction;

/// A crossing of lines, from a1 to i5.
///
/// ```
/// use fanorona_bot::rules::{Direction, Point};
///
/// let centre = Point::parse("e3").unwrap();
/// assert!(centre.is_strong());
/// assert_eq!(centre.neighbor(Direction::NorthEast), Point::parse("f4"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The place of its bit in a bitboard.
    index: u8,
}

impl Point {
    /// Bits per rank. The tenth is never set, so that no shift wraps round an edge.
    pub(crate) const STRIDE: u8 = 10;
    pub(crate) const FILES: u8 = 9;
    pub(crate) const RANKS: u8 = 5;

    /// The point on `file` (0 is a) and `rank` (0 is 1), if the 9×5 board has it.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::FILES && rank < Self::RANKS {
            Some(Self::from_index(rank * Self::STRIDE + file))
        } else {
            None
        }
    }

    /// Reads a name such as `e3`, in either letter case.
    pub fn parse(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else {
            return None;
        };
        Self::new(
            file.to_ascii_lowercase().wrapping_sub(b'a'),
            rank.wrapping_sub(b'1'),
        )
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        Self { index }
    }

    pub(crate) const fn index(self) -> u8 {
        self.index
    }

    /// From 0 (a) to 8 (i).
    pub const fn file(self) -> u8 {
        self.index % Self::STRIDE
    }

    /// From 0 (rank 1) to 4 (rank 5).
    pub const fn rank(self) -> u8 {
        self.index / Self::STRIDE
    }

    /// Whether diagonal lines meet here.
    pub const fn is_strong(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }

    /// The next point that way on the 9×5 board, whether or not a line leads to it.
    pub const fn neighbor(self, direction: Direction) -> Option<Self> {
        let (files, ranks) = direction.delta();
        Self::new(
            self.file().wrapping_add_signed(files),
            self.rank().wrapping_add_signed(ranks),
        )
    }

    /// The next point that way, which the caller knows to be on the board.
    #[inline]
    pub(super) const fn neighbor_unchecked(self, direction: Direction) -> Self {
        Self::from_index(self.index.wrapping_add_signed(direction.offset()))
    }

    /// The way to `other`, if it is a neighbour.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.neighbor(direction) == Some(other))
    }
}

impl Direction {
    /// The change in a point's bit index.
    pub(crate) const fn offset(self) -> i8 {
        let (files, ranks) = self.delta();
        files + ranks * Point::STRIDE as i8
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
