//! The order in which the search tries turns.

use crate::rules::{Board, Role, Successor, Variant};

// The parts of a turn's priority.
const HISTORY_LIMIT: i32 = 1 << 13;
const KILLER_BONUS: i32 = HISTORY_LIMIT;
const PER_STONE_TAKEN: i32 = 1 << 15;
const RECAPTURE_PENALTY: i32 = PER_STONE_TAKEN * 5 / 4;
const PER_CHOICE_LEFT: i32 = 1 << 12;

/// A cutoff earns a route this much history, times the square of the depth.
const REWARD_PER_DEPTH_SQUARED: i32 = 40;
/// The index of a point fits in this many bits, and a route has two points.
const POINT_BITS: u32 = 6;
const KILLER_PLIES: usize = 256;

/// A turn that waits to be searched.
#[derive(Clone, Copy)]
pub struct RatedTurn {
    pub board: Board,
    pub priority: i32,
    /// Its place in the order of generation.
    pub place: u16,
    /// Its origin and destination, as an index into the history.
    pub route: u16,
}

/// Guesses which turns are best, from what they take and from how they did elsewhere in the tree.
pub struct Ordering {
    /// How well each route has done lately, for each of the two sides.
    history: Vec<[i16; 2]>,
    /// For each ply, the route that last refuted a turn.
    killers: [u16; KILLER_PLIES],
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            history: vec![[0; 2]; 1 << (2 * POINT_BITS)],
            killers: [0; KILLER_PLIES],
        }
    }

    #[inline]
    pub fn rate(
        &self,
        before: Board,
        next: Successor,
        place: usize,
        ply: i32,
        variant: Variant,
    ) -> RatedTurn {
        let route = route(next);
        let mut priority = self.history(route, ply);
        let taken = before.theirs ^ next.board.ours;
        if taken != 0 {
            priority += PER_STONE_TAKEN * (1 + taken.count_ones() as i32);
            if next.board.capturers(variant) != 0 {
                priority -= RECAPTURE_PENALTY;
            }
        } else if self.is_killer(route, ply) {
            priority += KILLER_BONUS;
        }
        RatedTurn {
            board: next.board,
            priority,
            place: place as u16,
            route,
        }
    }

    /// While stones are being given every turn takes as much as another. The giver does best to
    /// leave little choice.
    #[inline]
    pub fn rate_as(&self, role: Role, next: Successor, place: usize, ply: i32) -> RatedTurn {
        let route = route(next);
        let mut priority = self.history(route, ply);
        if self.is_killer(route, ply) {
            priority += KILLER_BONUS;
        }
        if role == Role::Giver {
            let choices_left = next.board.capturers(Variant::Vela).count_ones();
            priority -= PER_CHOICE_LEFT * choices_left as i32;
        }
        RatedTurn {
            board: next.board,
            priority,
            place: place as u16,
            route,
        }
    }

    #[inline]
    fn is_killer(&self, route: u16, ply: i32) -> bool {
        self.killers[ply as usize % KILLER_PLIES] == route
    }

    #[inline]
    pub fn history(&self, route: u16, ply: i32) -> i32 {
        self.history[usize::from(route)][ply as usize % 2].into()
    }

    /// Learns that `best` refuted the opponent's turn after `failed` had not.
    pub fn reward(&mut self, best: RatedTurn, failed: &[RatedTurn], depth: i32, ply: i32) {
        self.killers[ply as usize % KILLER_PLIES] = best.route;

        let bonus = (REWARD_PER_DEPTH_SQUARED * depth * depth).min(HISTORY_LIMIT / 4);
        let mut adjust = |route: u16, change: i32| {
            let history = &mut self.history[usize::from(route)][ply as usize % 2];
            // What was learned earlier fades, which keeps the history within its limit.
            let faded = i32::from(*history) * bonus / HISTORY_LIMIT;
            *history += (change - faded) as i16;
        };
        adjust(best.route, bonus);
        for candidate in failed {
            adjust(candidate.route, -bonus);
        }
    }
}

#[inline]
fn route(next: Successor) -> u16 {
    u16::from(next.origin.index()) << POINT_BITS | u16::from(next.destination.index())
}

/// Swaps the most promising candidate to the front. Most nodes need only a few, so sorting all
/// would be wasted.
#[inline]
pub fn pick_best(candidates: &mut [RatedTurn]) -> RatedTurn {
    let mut best = 0;
    let mut highest = i32::MIN;
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.priority > highest {
            best = index;
            highest = candidate.priority;
        }
    }
    candidates.swap(0, best);
    candidates[0]
}
