//! What one turn may cost its player. It is a range, as a board that is on its way may or may not be paid for.

use std::{ops::RangeInclusive, time::Duration};

use super::sites::{Site, Sites};
use crate::model::Timestamp;

/// A board that takes this long costs its player none of the wait.
const PAID_FOR: RangeInclusive<Duration> = Duration::from_millis(2001)..=Duration::from_mins(10);

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    began: Timestamp,
    board: Board,
}

#[derive(Clone, Copy, Debug)]
enum Board {
    OnItsWay,
    Arrived(Timestamp),
    /// To another place, whose first board may earn back the whole turn.
    Moved,
}

impl Stopwatch {
    pub const fn start(began: Timestamp) -> Self {
        Self {
            began,
            board: Board::OnItsWay,
        }
    }

    pub const fn board_arrived(&mut self, at: Timestamp) {
        if matches!(self.board, Board::OnItsWay) {
            self.board = Board::Arrived(at);
        }
    }

    pub const fn board_moved(&mut self) {
        self.board = Board::Moved;
    }

    /// Only time in which the mover's `site` was within reach can count.
    pub fn cost(self, sites: &Sites, site: Site, until: Timestamp) -> RangeInclusive<Duration> {
        let since = |from| sites.time_within_reach(site, from, until);
        match self.board {
            Board::Arrived(at) if PAID_FOR.contains(&at.since(self.began)) => since(at)..=since(at),
            Board::Arrived(at) => since(at)..=since(self.began),
            Board::OnItsWay | Board::Moved => Duration::ZERO..=since(self.began),
        }
    }
}
