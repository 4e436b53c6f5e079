//! Stopping a clock, and running out of time.

use crate::{
    model::{AbortCause, Notice, Presence, Transition},
    rules::{Color, Termination},
};

impl Transition {
    /// If the change brings the side to move a board, its clock stands until that has arrived.
    pub(in crate::model::matches) fn await_board(&mut self) {
        let state = &self.next;
        let Some(home) = state.home(state.side_to_move()) else {
            return;
        };
        let is_told = self.only_at.is_none_or(|only| only == home.number);
        let has_board = self.notices.iter().any(|notice| notice.shows_board());
        let is_persons_turn = state.is_live() && !state.awaits_computer();

        // A private board is an answer, which the outbox knows nothing of.
        if is_persons_turn && is_told && has_board && home.presence != Presence::Private {
            self.next.clock.stand(self.at);
        }
    }

    pub(super) fn stop_clock(&mut self) {
        if self.next.clock.stands_until.is_none() {
            self.tell_only(self.next.side_to_move(), Notice::ShownAgain);
        }
        self.next.clock.stand(self.at);
    }

    pub(super) fn check_clock(&mut self) {
        if self.next.awaits_computer() {
            return;
        }

        let mover = self.next.side_to_move();
        let clock = self.next.clock;
        if clock.has_run_out(self.at) {
            self.end_on_time(mover);
        } else if clock.remind_at.is_some_and(|due| due <= self.at) {
            self.next.clock.remind_at = None;
            self.tell_only(mover, Notice::Reminder);
        }
    }

    fn end_on_time(&mut self, loser: Color) {
        if self.next.is_damaged {
            self.abort(AbortCause::Damage);
        } else if self.next.both_have_moved() {
            self.end(Some(!loser), Termination::Timeout);
        } else {
            self.abort(AbortCause::Time);
        }
    }
}
