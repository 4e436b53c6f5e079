//! How much time one turn may cost its player. It is a range, because the wait for a board that is
//! still on its way may or may not be given back.

use std::{ops::RangeInclusive, time::Duration};

use super::sites::{Site, Sites};
use crate::model::Timestamp;

/// The wait for a board that takes this long is given back in full.
const GIVEN_BACK: RangeInclusive<Duration> = Duration::from_millis(2001)..=Duration::from_mins(10);

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    began: Timestamp,
    board: BoardDelivery,
}

#[derive(Clone, Copy, Debug)]
enum BoardDelivery {
    OnItsWay,
    Arrived(Timestamp),
    /// The match moved to another place, whose first board may earn back the whole turn.
    Moved,
}

impl Stopwatch {
    pub const fn start(began: Timestamp) -> Self {
        Self {
            began,
            board: BoardDelivery::OnItsWay,
        }
    }

    pub const fn board_arrived(&mut self, at: Timestamp) {
        if matches!(self.board, BoardDelivery::OnItsWay) {
            self.board = BoardDelivery::Arrived(at);
        }
    }

    pub const fn board_moved(&mut self) {
        self.board = BoardDelivery::Moved;
    }

    /// Only time in which the mover's `site` was within reach can count.
    pub fn cost(self, sites: &Sites, site: Site, until: Timestamp) -> RangeInclusive<Duration> {
        let since = |from| sites.time_within_reach(site, from, until);
        match self.board {
            BoardDelivery::Arrived(at) if GIVEN_BACK.contains(&at.since(self.began)) => {
                since(at)..=since(at)
            }
            BoardDelivery::Arrived(at) => since(at)..=since(self.began),
            BoardDelivery::OnItsWay | BoardDelivery::Moved => Duration::ZERO..=since(self.began),
        }
    }
}
