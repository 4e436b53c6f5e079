//! The two players' time in one match.

use std::time::Duration;

use crate::{
    model::{TimeControl, Timestamp},
    rules::{ByColor, Color},
};

/// A turn with at least this long to think belongs to a slow game, and gets a reminder.
const SLOW_TURN: Duration = Duration::from_hours(1);
/// Discord archives an idle thread after a week. It then takes no commands until the reminder opens
/// it again.
const LATEST_REMINDER: Duration = Duration::from_hours(7 * 24);
/// A clock waits no longer for its player to be shown the turn, so that hiding saves nobody.
const LONGEST_STAND: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// The time that each side has at the start of its turn.
    pub allowance: ByColor<Duration>,
    /// When the flag of the side to move falls. A finished game has none.
    pub deadline: Option<Timestamp>,
    pub remind_at: Option<Timestamp>,
    /// The deadline allows for every stoppage before this time.
    pub running_since: Timestamp,
    /// While this is set, the side to move has not been shown the turn, and its time does not run.
    pub stands_until: Option<Timestamp>,
}

impl Clock {
    pub fn new(control: TimeControl, first: Color, now: Timestamp) -> Self {
        let allowance = ByColor::from_fn(|_| control.initial());
        let mut clock = Self {
            control,
            allowance,
            deadline: None,
            remind_at: None,
            running_since: now,
            stands_until: None,
        };
        clock.start_turn(first, now);
        clock
    }

    /// Ends `mover`'s turn and starts the other side's.
    pub fn press(&mut self, mover: Color, now: Timestamp) {
        if let TimeControl::Increment { increment, .. } = self.control
            && let Some(deadline) = self.deadline
        {
            // Time that was given back after the turn arrived must not add to the allowance.
            let left = deadline.since(now).min(self.allowance[mover]);
            self.allowance[mover] = left + increment;
        }
        self.start_turn(!mover, now);
    }

    pub fn start_turn(&mut self, color: Color, now: Timestamp) {
        let allowance = self.allowance[color];
        self.deadline = Some(now + allowance);
        self.running_since = now;
        self.stands_until = None;

        let reminder_after = (allowance * 3 / 4).min(LATEST_REMINDER);
        self.remind_at = (allowance >= SLOW_TURN).then(|| now + reminder_after);
    }

    /// Stops the time of the side to move at `from`, until it is shown the turn.
    pub fn stand(&mut self, from: Timestamp) {
        self.excuse_standing(from);
        self.running_since = self.running_since.max(from);
        self.stand_on(from);
    }

    /// Keeps the clock standing, for as long again.
    pub fn stand_on(&mut self, now: Timestamp) {
        self.stands_until = Some(now + LONGEST_STAND);
    }

    /// Lets the time of the side to move run from `now` on.
    pub fn run(&mut self, now: Timestamp) {
        self.excuse_standing(now);
        self.stands_until = None;
    }

    pub fn stands_since(&self) -> Option<Timestamp> {
        self.stands_until.map(|until| until - LONGEST_STAND)
    }

    /// Moves the deadline by the time for which the clock has stood.
    pub fn excuse_standing(&mut self, now: Timestamp) {
        let Some(until) = self.stands_until else {
            return;
        };
        self.excuse(self.running_since, now.min(until));
        if until <= now {
            self.stands_until = None;
        }
    }

    /// Takes a stoppage out of the turn's time. No moment is excused twice.
    pub fn excuse(&mut self, from: Timestamp, to: Timestamp) {
        let lost = to.since(self.running_since.max(from));
        if lost.is_zero() {
            return;
        }
        self.deadline = self.deadline.map(|deadline| deadline + lost);
        self.remind_at = self.remind_at.map(|remind_at| remind_at + lost);
        self.running_since = to;
    }

    pub fn stop(&mut self) {
        self.deadline = None;
        self.remind_at = None;
        self.stands_until = None;
    }

    /// When the clock next needs looking at.
    pub fn next_alarm(&self) -> Option<Timestamp> {
        let deadline = self.deadline?;
        let reminder = self.remind_at.unwrap_or(deadline);
        Some(reminder.min(deadline))
    }

    /// Whether players are expected to go away between their turns.
    pub fn is_slow(&self) -> bool {
        self.control.is_slow()
    }

    pub fn has_run_out(&self, now: Timestamp) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }
}
