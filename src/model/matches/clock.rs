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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// The time that each side has at the start of its turn.
    pub allowance: ByColor<Duration>,
    /// When the flag of the side to move falls. A finished game has none.
    pub deadline: Option<Timestamp>,
    pub remind_at: Option<Timestamp>,
}

impl Clock {
    pub fn new(control: TimeControl, first: Color, now: Timestamp) -> Self {
        let allowance = ByColor::from_fn(|_| control.initial());
        let mut clock = Self {
            control,
            allowance,
            deadline: None,
            remind_at: None,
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

        let reminder_after = (allowance * 3 / 4).min(LATEST_REMINDER);
        self.remind_at = (allowance >= SLOW_TURN).then(|| now + reminder_after);
    }

    /// Since when `mover`'s time has been running, leaving out what was given back.
    pub fn running_since(&self, mover: Color) -> Option<Timestamp> {
        self.deadline
            .map(|deadline| deadline - self.allowance[mover])
    }

    /// Gives `mover` back what its turn has used of the time between `from` and `to`.
    pub fn give_back(&mut self, mover: Color, from: Timestamp, to: Timestamp) {
        let Some(running_since) = self.running_since(mover) else {
            return;
        };

        let lost = to.since(running_since.max(from));
        self.deadline = self.deadline.map(|deadline| deadline + lost);
        self.remind_at = self.remind_at.map(|remind_at| remind_at + lost);
    }

    pub fn stop(&mut self) {
        self.deadline = None;
        self.remind_at = None;
    }

    /// When the clock next needs looking at.
    pub fn next_alarm(&self) -> Option<Timestamp> {
        let deadline = self.deadline?;
        let reminder = self.remind_at.unwrap_or(deadline);
        Some(reminder.min(deadline))
    }

    /// Whether players are expected to go away between their turns.
    pub fn is_slow(&self) -> bool {
        self.control.initial() >= SLOW_TURN
    }

    pub fn has_run_out(&self, now: Timestamp) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }
}
