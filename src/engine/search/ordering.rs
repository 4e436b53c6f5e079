use crate::rules::{Board, Role, Successor, Variant};

const HISTORY_LIMIT: i32 = 1 << 13;
const PER_STONE_TAKEN: i32 = 1 << 15;
const PER_CHOICE_LEFT: i32 = 1 << 12;

/// A turn that waits to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub board: Board,
    pub priority: i32,
    /// Its place in the order of generation.
    pub place: u16,
    /// Its origin and destination, as an index into the history.
    pub route: u16,
}

/// Guesses which turns are best, from what they take and from how they did elsewhere in the tree.
pub struct Ordering {
    /// By side and route.
    history: Vec<[i16; 2]>,
    /// By ply, the route that last refuted a turn.
    killers: [u16; 256],
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            history: vec![[0; 2]; 1 << 12],
            killers: [0; 256],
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
    ) -> Candidate {
        let route = route(next);
        let mut priority = self.history(route, ply);
        if before.theirs != next.board.ours {
            priority +=
                PER_STONE_TAKEN * (1 + (before.theirs ^ next.board.ours).count_ones() as i32);
            if next.board.capturers(variant) != 0 {
                priority -= PER_STONE_TAKEN * 5 / 4;
            }
        } else if self.killers[ply as usize % 256] == route {
            priority += HISTORY_LIMIT;
        }
        Candidate {
            board: next.board,
            priority,
            place: place as u16,
            route,
        }
    }

    /// While stones are being given every turn takes as much as another. The giver does best to leave little choice.
    #[inline]
    pub fn rate_as(&self, role: Role, next: Successor, place: usize, ply: i32) -> Candidate {
        let route = route(next);
        let mut priority = self.history(route, ply);
        if self.killers[ply as usize % 256] == route {
            priority += HISTORY_LIMIT;
        }
        if role == Role::Giver {
            priority -= PER_CHOICE_LEFT * next.board.capturers(Variant::Vela).count_ones() as i32;
        }
        Candidate {
            board: next.board,
            priority,
            place: place as u16,
            route,
        }
    }

    #[inline]
    pub fn history(&self, route: u16, ply: i32) -> i32 {
        self.history[usize::from(route)][ply as usize % 2].into()
    }

    /// Learns that `best` refuted the opponent's turn after `failed` had not.
    pub fn reward(&mut self, best: Candidate, failed: &[Candidate], depth: i32, ply: i32) {
        self.killers[ply as usize % 256] = best.route;
        let bonus = (40 * depth * depth).min(HISTORY_LIMIT / 4);
        let mut adjust = |route: u16, change: i32| {
            let history = &mut self.history[usize::from(route)][ply as usize % 2];
            *history += (change - i32::from(*history) * bonus / HISTORY_LIMIT) as i16;
        };
        adjust(best.route, bonus);
        for candidate in failed {
            adjust(candidate.route, -bonus);
        }
    }
}

#[inline]
fn route(next: Successor) -> u16 {
    u16::from(next.origin.index()) << 6 | u16::from(next.destination.index())
}

/// Swaps the most promising candidate to the front. Most nodes need only a few, so sorting all would be wasted.
#[inline]
pub fn pick_best(candidates: &mut [Candidate]) -> Candidate {
    let (mut best, mut highest) = (0, i32::MIN);
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.priority > highest {
            (best, highest) = (index, candidate.priority);
        }
    }
    candidates.swap(0, best);
    candidates[0]
}
