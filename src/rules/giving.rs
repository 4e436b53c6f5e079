//! The first phase of a vela, in which Black gives stones away and White takes one at a time.

use super::{Board, Direction, Point, PointSet, Role, Successor, Variant};

impl Role {
    /// The role of the opponent, after a turn that leads to `next`.
    #[inline]
    pub const fn after(self, next: Board) -> Option<Self> {
        match self {
            Self::Giver => Some(Self::Taker),
            Self::Taker if next.ours.count_ones() as usize > Self::STONES_KEPT => Some(Self::Giver),
            Self::Taker => None,
        }
    }

    /// How many turns of both sides the giving still lasts. Nothing that they choose can change it.
    pub const fn turns_left(self, board: Board) -> usize {
        match self {
            Self::Giver => 2 * (board.ours.count_ones() as usize - Self::STONES_KEPT),
            Self::Taker => 2 * (board.theirs.count_ones() as usize - Self::STONES_KEPT) - 1,
        }
    }

    /// Whether there is no legal turn.
    #[inline]
    pub fn is_stuck(self, board: Board) -> bool {
        match self {
            Self::Taker => board.capturers(Variant::Vela) == 0,
            Self::Giver => !Direction::ALL.into_iter().any(|direction| {
                steps(board, board.ours, direction)
                    .any(|(from, to)| offers_a_capture(board, from, to))
            }),
        }
    }

    /// Visits every legal turn, without allocation. It must agree with [`Chain`](super::Chain).
    #[inline]
    pub fn for_each_turn(self, board: Board, mut visit: impl FnMut(Successor)) {
        match self {
            Self::Taker => for_each_single_capture(board, visit),
            Self::Giver => board.for_each_paika(Variant::Vela, |next| {
                if next.board.capturers(Variant::Vela) != 0 {
                    visit(next);
                }
            }),
        }
    }
}

impl Board {
    /// Visits every legal turn, whether or not stones are being given.
    pub fn for_each_turn_as(
        self,
        role: Option<Role>,
        variant: Variant,
        visit: impl FnMut(Successor),
    ) {
        match role {
            Some(role) => role.for_each_turn(self, visit),
            None => self.for_each_turn(variant, visit),
        }
    }
}

/// The origin and destination of each step in `direction` that one of `stones` has room for.
#[inline]
fn steps(board: Board, stones: u64, direction: Direction) -> impl Iterator<Item = (Point, Point)> {
    let empty = Variant::Vela.points() - PointSet::from_bits(board.ours | board.theirs);
    let free = PointSet::from_bits(stones) & empty.shifted(direction.opposite());
    let origins = if direction.is_diagonal() {
        free & PointSet::STRONG
    } else {
        free
    };
    origins
        .iter()
        .map(move |from| (from, from.neighbor_unchecked(direction)))
}

/// Whether the opponent could capture after a step that takes nothing.
#[inline]
pub(super) fn offers_a_capture(board: Board, from: Point, to: Point) -> bool {
    let next = Board {
        ours: board.theirs,
        theirs: board.ours ^ (1 << from.index()) ^ (1 << to.index()),
    };
    next.capturers(Variant::Vela) != 0
}

/// Visits each of the taker's turns: one step, which takes the nearest stone of a line.
#[inline]
fn for_each_single_capture(board: Board, mut visit: impl FnMut(Successor)) {
    let capturers = board.capturers(Variant::Vela);
    let theirs = PointSet::from_bits(board.theirs);
    for direction in Direction::ALL {
        for (origin, destination) in steps(board, capturers, direction) {
            let from = PointSet::from(origin);
            let to = PointSet::from(destination);
            let ahead_and_behind = to.shifted(direction) | from.shifted(direction.opposite());
            for victim in (theirs & ahead_and_behind).iter() {
                let next = Board {
                    ours: (theirs - victim.into()).bits(),
                    theirs: board.ours ^ (from | to).bits(),
                };
                visit(Successor {
                    origin,
                    destination,
                    board: next,
                });
            }
        }
    }
}
