//! Turn generation without allocation, for counting and searching.
//!
//! [`Chain`](super::Chain) states the rules and explains refusals. This file must agree with it, and only be faster.
//! A board has no colours, so here `vela` means the rules after the giving. [`Role`](super::Role) has those before.

use super::{Point, PointSet, Position, Variant};

const STRONG: u64 = PointSet::STRONG.bits();

/// The bit distance along each kind of line, and the points that lie on such a line.
const LINES: [(u32, u64); 4] = [(1, !0), (10, !0), (9, STRONG), (11, STRONG)];

// A "way" is a direction, numbered by its place in the 3×3 square around a stone. Way 8 − n is opposite to way n.
const ROTATION_OF_WAY: [u32; 9] = [53, 54, 55, 63, 0, 1, 9, 10, 11];
const EVERY_WAY: u32 = 0b111_101_111;
const STRAIGHT_WAYS: u32 = 0b010_101_010;
/// In a set of captures the low bits are ways to approach, and those from this one up are ways to withdraw.
const WITHDRAWALS: u32 = 16;

/// The stones as the side to move sees them, in the bits of a [`PointSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub ours: u64,
    pub theirs: u64,
}

/// What a whole turn does, without the path that it took.
#[derive(Clone, Copy)]
pub(crate) struct Successor {
    pub origin: Point,
    pub destination: Point,
    /// As the opponent, who is now to move, sees it.
    pub board: Board,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        let mover = position.side_to_move();
        Self {
            ours: position.stones(mover).bits(),
            theirs: position.stones(!mover).bits(),
        }
    }
}

impl Board {
    /// The same stones with the other side to move.
    pub const fn swapped(self) -> Self {
        Self {
            ours: self.theirs,
            theirs: self.ours,
        }
    }

    pub const fn stones(self) -> u32 {
        (self.ours | self.theirs).count_ones()
    }

    #[inline]
    const fn empty(self, variant: Variant) -> u64 {
        variant.points().bits() & !(self.ours | self.theirs)
    }

    /// Our stones that can capture.
    #[inline]
    pub fn capturers(self, variant: Variant) -> u64 {
        let (empty, theirs) = (self.empty(variant), self.theirs);
        let along = |(step, points): (u32, u64)| {
            let up = empty >> step & (theirs >> (2 * step) | theirs << step);
            let down = empty << step & (theirs << (2 * step) | theirs >> step);
            (up | down) & points
        };
        self.ours & (along(LINES[0]) | along(LINES[1]) | along(LINES[2]) | along(LINES[3]))
    }

    /// Our stones that would be first in a captured line, if the opponent could step now.
    #[inline]
    pub fn threatened(self, variant: Variant) -> u64 {
        let (empty, theirs) = (self.empty(variant), self.theirs);
        let along = |(step, points): (u32, u64)| {
            let (up, down) = (theirs & empty >> step, theirs & empty << step);
            (up << (2 * step) | up >> step | down >> (2 * step) | down << step) & points
        };
        self.ours & (along(LINES[0]) | along(LINES[1]) | along(LINES[2]) | along(LINES[3]))
    }

    /// Whether none of our stones can step, as when there are none.
    #[inline]
    pub fn is_blocked(self, variant: Variant) -> bool {
        let empty = self.empty(variant);
        LINES
            .iter()
            .all(|&(step, points)| self.ours & points & (empty >> step | empty << step) == 0)
    }

    /// Visits every legal turn. Two paths with one result are both visited.
    #[inline]
    pub fn for_each_turn(self, variant: Variant, mut visit: impl FnMut(Successor)) {
        let capturers = self.capturers(variant);
        self.for_each_capture(variant, capturers, &mut visit);
        if capturers == 0 || !variant.must_capture() {
            self.for_each_paika(variant, visit);
        }
    }

    /// Visits every capturing turn of the stones in `capturers`.
    #[inline]
    pub fn for_each_capture(
        self,
        variant: Variant,
        capturers: u64,
        mut visit: impl FnMut(Successor),
    ) {
        let empty = self.empty(variant);
        for origin in PointSet::from_bits(capturers).iter() {
            let (at, resting) = (u32::from(origin.index()), self.ours ^ 1 << origin.index());
            let mut reach = |at: u32, theirs: u64| {
                let board = Self {
                    ours: theirs,
                    theirs: resting | 1 << at,
                };
                visit(Successor {
                    origin,
                    destination: Point::from_index(at as u8),
                    board,
                });
            };
            let first_steps = captures_from(at, empty, self.theirs, EVERY_WAY);
            follow_chains(
                at,
                empty,
                self.theirs,
                first_steps,
                variant.has_chains(),
                &mut reach,
            );
        }
    }

    /// Visits every step that takes nothing, whether or not a capture is compulsory.
    #[inline]
    pub fn for_each_paika(self, variant: Variant, mut visit: impl FnMut(Successor)) {
        let empty = self.empty(variant);
        for origin in PointSet::from_bits(self.ours).iter() {
            let at = u32::from(origin.index());
            let mut ways = near(empty, at) & ways_from(at);
            if !variant.must_capture() {
                let captures = captures_from(at, empty, self.theirs, EVERY_WAY);
                ways &= !(captures | captures >> WITHDRAWALS);
            }
            while ways != 0 {
                let to = (at + ROTATION_OF_WAY[ways.trailing_zeros() as usize]) % 64;
                ways &= ways - 1;
                let board = Self {
                    ours: self.theirs,
                    theirs: self.ours ^ 1 << at ^ 1 << to,
                };
                visit(Successor {
                    origin,
                    destination: Point::from_index(to as u8),
                    board,
                });
            }
        }
    }
}

/// Makes each of `captures` from `at`, calls `reach` with the new point and the enemy stones left, and goes on.
/// `open` holds the empty points where the stone has not yet stood.
fn follow_chains(
    at: u32,
    open: u64,
    theirs: u64,
    mut captures: u32,
    chains: bool,
    reach: &mut impl FnMut(u32, u64),
) {
    while captures != 0 {
        let capture = captures.trailing_zeros();
        captures &= captures - 1;
        let way = capture % WITHDRAWALS;
        let step = ROTATION_OF_WAY[way as usize];
        let to = (at + step) % 64;
        let (front, onward) = if capture < WITHDRAWALS {
            (to, step)
        } else {
            (at, 64 - step)
        };
        let taken = unbroken_line(1 << ((front + onward) % 64), onward, theirs);
        let (open, theirs) = (open ^ 1 << to | taken, theirs ^ taken);
        reach(to, theirs);
        let further = captures_from(to, open, theirs, !(1 << way));
        if chains && further != 0 {
            follow_chains(to, open, theirs, further, chains, reach);
        }
    }
}

/// `first` and the `stones` that follow it without a gap. Three doublings cover the longest line without a branch.
#[inline]
fn unbroken_line(first: u64, step: u32, stones: u64) -> u64 {
    let pairs = stones & stones.rotate_left(step);
    let fours = pairs & pairs.rotate_left(2 * step);
    let line = first | stones & first.rotate_left(step);
    let line = line | pairs & line.rotate_left(2 * step);
    line | fours & line.rotate_left(4 * step)
}

#[inline]
fn captures_from(at: u32, open: u64, theirs: u64, allowed_ways: u32) -> u32 {
    let ways = near(open, at) & ways_from(at) & allowed_ways;
    let behind = u32::from(OPPOSITE_WAYS[near(theirs, at) as usize]);
    ways & two_away(theirs, at) | (ways & behind) << WITHDRAWALS
}

#[inline]
const fn ways_from(at: u32) -> u32 {
    if STRONG >> at & 1 == 1 {
        EVERY_WAY
    } else {
        STRAIGHT_WAYS
    }
}

/// The ways from `at` in which the next point is in `set`. The product lays three ranks side by side.
#[inline]
const fn near(set: u64, at: u32) -> u32 {
    let square = set.rotate_right(at + 64 - 11) & (0b111 << 20 | 0b111 << 10 | 0b111);
    ((square * (1 << 14 | 1 << 7 | 1)) >> 14) as u32 & 0x1FF
}

/// The ways from `at` in which the point after next is in `set`. Only ways that stay on the board mean anything.
#[inline]
fn two_away(set: u64, at: u32) -> u32 {
    let square = set.rotate_right(at + 64 - 22) & (0b10101 << 40 | 0b10001 << 20 | 0b10101);
    u32::from(FOLDED_WAYS[(square | square >> 19 | square >> 34) as usize & 0x7FF])
}

static OPPOSITE_WAYS: [u16; 512] = regrouping([8, 7, 6, 5, 4, 3, 2, 1, 0]);
static FOLDED_WAYS: [u16; 2048] = regrouping([0, 2, 4, 1, 3, 5, 6, 8, 10]);

/// A table that moves bit `sources[way]` of its index to bit `way`.
const fn regrouping<const N: usize>(sources: [usize; 9]) -> [u16; N] {
    let (mut table, mut cell) = ([0; N], 0);
    while cell < N * 9 {
        let (index, way) = (cell / 9, cell % 9);
        table[index] |= ((index >> sources[way] & 1) << way) as u16;
        cell += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_stated_rules_throughout_random_games() {
        let mut random = fastrand::Rng::with_seed(1);
        for &variant in Variant::ALL.iter().cycle().take(300) {
            let mut position = variant.start();
            for _ in 0..80 {
                let (board, turns) = (Board::from(position), position.turns());
                let mut expected: Vec<_> = turns
                    .iter()
                    .map(|&turn| position.play_unchecked(turn).into())
                    .collect();
                let mut found = Vec::new();
                board.for_each_turn_as(position.role(), variant, |next| found.push(next.board));
                for boards in [&mut expected, &mut found] {
                    boards.sort_by_key(|board| (board.ours, board.theirs));
                }
                assert_eq!(found, expected, "{position}");
                if let Some(role) = position.role() {
                    assert_eq!(role.is_stuck(board), turns.is_empty(), "{position}");
                } else {
                    assert_eq!(board.is_blocked(variant), turns.is_empty(), "{position}");
                    assert_eq!(
                        board.swapped().threatened(variant) == 0,
                        position.capturers().is_empty(),
                        "{position}"
                    );
                }
                let Some(turn) = random.choice(turns) else {
                    break;
                };
                position = position.play_unchecked(turn);
            }
        }
    }
}
