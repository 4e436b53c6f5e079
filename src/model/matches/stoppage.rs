//! A clock runs only while its player could move. This is that rule, as far as a match can tell.
//!
//! Whatever keeps one player from moving stops their clock until they are shown the board. An outage
//! of a whole server or shard is taken out of all its clocks at once, by the store.

use super::{Match, Presence, Showing};
use crate::model::{Timestamp, Venue};

impl Match {
    /// The match with its clock as it truly stands at `now`.
    pub fn timed_at(mut self, now: Timestamp) -> Self {
        // A tournament's game waits for its thread for as long as the tournament does.
        let home = self.home(self.side_to_move());
        let has_no_thread_yet = home.is_some_and(|home| home.presence == Presence::AwaitingThread);
        let away_since = home.and_then(Showing::away_since);
        if self.is_live() && self.event.is_some() && has_no_thread_yet {
            self.clock.stand_on(now);
        }

        self.clock.excuse_standing(now);
        if let Some(since) = away_since {
            self.clock.excuse(since, now);
        }
        self
    }

    /// Whether only an answer in Discord can show the next side the turn that is now to be made.
    pub fn needs_turn_in_discord(&self) -> bool {
        let next = !self.side_to_move();
        let is_out_of_reach = self
            .home(next)
            .is_some_and(|home| home.venue == Venue::AnswersOnly);
        is_out_of_reach && self.seats[next].player().is_some()
    }

    /// Whether the side to move is losing time.
    pub fn is_clock_running(&self) -> bool {
        let away_since = self.home(self.side_to_move()).and_then(Showing::away_since);
        self.is_live() && self.clock.stands_until.is_none() && away_since.is_none()
    }

    /// Whether the side to move has a place in which it could be shown the turn, but was not.
    pub fn awaits_sight(&self) -> bool {
        let Some(home) = self.home(self.side_to_move()) else {
            return false;
        };
        self.clock.stands_until.is_some()
            && home.presence != Presence::AwaitingThread
            && home.away_since().is_none()
    }
}
