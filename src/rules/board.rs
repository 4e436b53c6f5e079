//! Generates turns on bitboards without allocation, for counting and searching.
//!
//! [`Chain`](super::Chain) states the rules and explains refusals. This file must agree with it,
//! and only be faster. A board has no colours, so here `Variant::Vela` means the rules after the
//! giving. [`Role`](super::Role) has those before.

use super::{
    Point, PointSet, Position, Variant,
    ways::{EVERY_WAY, ROTATION_OF_WAY, STRONG, WITHDRAWALS, captures_from, steps_from},
};

/// For ranks, files and both diagonals: the distance in bits from one point to the next, and the
/// points that lie on such a line.
const LINES: [(u32, u64); 4] = [(1, !0), (10, !0), (9, STRONG), (11, STRONG)];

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
    /// The board as the opponent sees it, who is to move next.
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

    /// How many stones both sides have together.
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
        let empty = self.empty(variant);
        let theirs = self.theirs;
        let along = |(step, points): (u32, u64)| {
            // The next point is empty, and an enemy stands beyond it or right behind.
            let up = (empty >> step) & ((theirs >> (2 * step)) | (theirs << step));
            let down = (empty << step) & ((theirs << (2 * step)) | (theirs >> step));
            (up | down) & points
        };
        self.ours & (along(LINES[0]) | along(LINES[1]) | along(LINES[2]) | along(LINES[3]))
    }

    /// Our stones that would be first in a captured line, if the opponent could step now.
    #[inline]
    pub fn threatened(self, variant: Variant) -> u64 {
        let empty = self.empty(variant);
        let theirs = self.theirs;
        let along = |(step, points): (u32, u64)| {
            let can_go_up = theirs & (empty >> step);
            let can_go_down = theirs & (empty << step);
            let by_approach = (can_go_up << (2 * step)) | (can_go_down >> (2 * step));
            let by_withdrawal = (can_go_up >> step) | (can_go_down << step);
            (by_approach | by_withdrawal) & points
        };
        self.ours & (along(LINES[0]) | along(LINES[1]) | along(LINES[2]) | along(LINES[3]))
    }

    /// Whether none of our stones can step, as when there are none.
    #[inline]
    pub fn is_blocked(self, variant: Variant) -> bool {
        let empty = self.empty(variant);
        LINES.iter().all(|&(step, points)| {
            let beside_empty = (empty >> step) | (empty << step);
            self.ours & points & beside_empty == 0
        })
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
            let at = u32::from(origin.index());
            let other_stones = self.ours ^ (1 << origin.index());
            let mut reach = |at: u32, theirs: u64| {
                let board = Self {
                    ours: theirs,
                    theirs: other_stones | (1 << at),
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
            let mut ways = steps_from(at, empty);
            if !variant.must_capture() {
                let captures = captures_from(at, empty, self.theirs, EVERY_WAY);
                ways &= !(captures | (captures >> WITHDRAWALS));
            }

            while ways != 0 {
                let to = (at + ROTATION_OF_WAY[ways.trailing_zeros() as usize]) % 64;
                ways &= ways - 1;
                let board = Self {
                    ours: self.theirs,
                    theirs: self.ours ^ (1 << at) ^ (1 << to),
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

/// Makes each of `captures` from `at`, calls `reach` with the new point and the enemy stones left,
/// and goes on from there. `open` holds the empty points where the stone has not yet stood.
fn follow_chains(
    at: u32,
    open: u64,
    theirs: u64,
    mut captures: u32,
    has_chains: bool,
    reach: &mut impl FnMut(u32, u64),
) {
    while captures != 0 {
        let capture = captures.trailing_zeros();
        captures &= captures - 1;

        let way = capture % WITHDRAWALS;
        let step = ROTATION_OF_WAY[way as usize];
        let to = (at + step) % 64;

        // The victims lie beyond `to` for an approach, and behind `at` for a withdrawal.
        let (front, onward) = if capture < WITHDRAWALS {
            (to, step)
        } else {
            (at, 64 - step)
        };
        let first_victim = 1 << ((front + onward) % 64);
        let taken = unbroken_line(first_victim, onward, theirs);
        let open = (open ^ (1 << to)) | taken;
        let theirs = theirs ^ taken;
        reach(to, theirs);

        let other_ways = !(1 << way);
        let further = captures_from(to, open, theirs, other_ways);
        if has_chains && further != 0 {
            follow_chains(to, open, theirs, further, has_chains, reach);
        }
    }
}

/// `first` and the `stones` that follow it without a gap. Three doublings cover the longest line,
/// and need no branch.
#[inline]
fn unbroken_line(first: u64, step: u32, stones: u64) -> u64 {
    let pairs = stones & stones.rotate_left(step);
    let fours = pairs & pairs.rotate_left(2 * step);
    let up_to_two = first | (stones & first.rotate_left(step));
    let up_to_four = up_to_two | (pairs & up_to_two.rotate_left(2 * step));
    up_to_four | (fours & up_to_four.rotate_left(4 * step))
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
                let board = Board::from(position);
                let turns = position.turns();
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
