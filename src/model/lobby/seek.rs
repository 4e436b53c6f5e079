//! Looking for any opponent, and what becomes of those who walk away from one.

use std::time::Duration;

use super::Terms;
use crate::{
    model::{
        AbortCause, Appointment, Job, Notice, Player, SeekId, Showing, Stamp, Stamped, TimeControl,
        Timestamp, Transition,
    },
    rules::{Color, Termination},
};

const MINUTE: Duration = Duration::from_mins(1);
const DAY: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seek {
    pub id: SeekId,
    pub stamp: Stamp,
    pub player: Player,
    /// Where they asked.
    pub place: Showing,
    /// Whether the bot could open a thread there, should the place be busy.
    pub may_open_thread: bool,
    pub terms: Terms,
    /// Their global one.
    pub rating: i64,
    pub created_at: Timestamp,
}

impl Seek {
    /// Few, so that few people are enough to meet. The first is the default.
    pub const TIMES: [TimeControl; 4] = [
        TimeControl::PerTurn(DAY),
        TimeControl::PerTurn(DAY.saturating_mul(3)),
        TimeControl::Increment {
            base: MINUTE.saturating_mul(5),
            increment: Duration::from_secs(3),
        },
        TimeControl::Increment {
            base: MINUTE.saturating_mul(15),
            increment: Duration::from_secs(10),
        },
    ];
    /// Ratings may be this far apart at once, and further by [`Self::WIDENING`] for each second that either has waited.
    pub const FIRST_GAP: i64 = 350;
    pub const WIDENING: i64 = 100;
    /// By then no two ratings are too far apart.
    const WIDE_AFTER: Duration = Duration::from_secs(40);

    pub const fn reference(&self) -> Stamped<SeekId> {
        Stamped {
            id: self.id,
            stamp: self.stamp,
        }
    }

    pub fn expires_at(&self) -> Timestamp {
        self.created_at
            + if self.terms.time_control.initial() < DAY {
                MINUTE * 15
            } else {
                DAY * 3
            }
    }

    /// When to look again. Newcomers look for themselves, so later it is only for places that have become free.
    pub fn appointment(&self, now: Timestamp) -> Appointment {
        let pause = if now.since(self.created_at) < Self::WIDE_AFTER {
            Duration::from_secs(3)
        } else {
            MINUTE * 5
        };
        let server = self.place.server.as_ref().map(|server| server.id);
        Appointment {
            job: Job::Seek(self.id),
            due_at: self.expires_at().min(now + pause),
            shard: self.place.shard,
            server,
        }
    }
}

/// How long an abandoned game is held against a player.
pub const ABANDONMENT_MEMORY: Duration = DAY.saturating_mul(30);

/// From the third game abandoned, the wait is an hour, and twice as long with each more, up to a week.
pub fn barred_from_seeking_until(abandoned: &[Timestamp]) -> Option<Timestamp> {
    let doublings = abandoned.len().checked_sub(3)?.min(8);
    Some(*abandoned.iter().max()? + (MINUTE * 60 * (1 << doublings)).min(DAY * 7))
}

impl Transition {
    /// The side that ended the game by calling it off, or by staying away with a minute or more to think.
    pub fn abandoned_by(&self) -> Option<Color> {
        let (state, mover) = (&self.next, self.next.side_to_move());
        match self.notices.last()? {
            Notice::Aborted(AbortCause::Player(color)) if !state.is_damaged => Some(*color),
            Notice::Aborted(AbortCause::Time) => Some(mover),
            _ if state.outcome?.termination == Termination::Timeout
                && state.clock.allowance[mover] >= MINUTE =>
            {
                Some(mover)
            }
            _ => None,
        }
    }
}
