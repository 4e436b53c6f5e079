//! The one way in which a match changes. This file checks an action and picks its effect, and the
//! files beside it hold the longer effects.

mod clocks;
mod offers;
mod places;
mod turns;

use super::{AbortCause, Action, ActionError, Match, Premoves, Transition};
use crate::{model::Timestamp, rules::Termination};

impl Match {
    /// Only the time at which the action `arrived` counts, however long it has waited since.
    ///
    /// # Errors
    /// If the action is not allowed as the match stands.
    pub fn apply(&self, action: &Action, arrived: Timestamp) -> Result<Transition, ActionError> {
        let mut change = Transition::new(self.clone().timed_at(arrived), arrived);
        change.next.check_allowed(action, arrived)?;
        change.next.revision = self.revision.next();

        let mover = self.side_to_move();
        if action.sender() == Some(mover) {
            change.next.clock.run(arrived);
        }

        match *action {
            Action::Play { by, .. } if by != mover => return Err(ActionError::NotYourTurn),
            Action::Play { turn, .. } => change.play(turn, 0)?,
            Action::ComputerPlays { turn, offer, .. } => change.computer_plays(turn, offer)?,
            Action::CheckClock => change.check_clock(),
            Action::StopClock(_) => change.stop_clock(),
            Action::StartClock(_) => change.next.clock.run(arrived),

            Action::Offer { by, kind, .. } => change.offer(by, kind)?,
            Action::Answer { by, offer, accept } => change.answer(by, offer, accept)?,
            Action::AskRematch(by) => change.ask_rematch(by)?,

            Action::Resign { .. } | Action::Leave(_) | Action::Forfeit(_) if self.is_damaged => {
                change.abort(AbortCause::Damage);
            }
            Action::Resign { by, .. } | Action::Leave(by) => {
                change.end(Some(!by), Termination::Resignation);
            }
            Action::Forfeit(loser) => change.forfeit(loser),
            Action::Abort(AbortCause::Player(_)) if self.both_have_moved() && !self.is_damaged => {
                return Err(ActionError::TooLateToAbort);
            }
            Action::Abort(cause) => change.abort(cause),

            Action::Premove { by, .. } | Action::ClearPremoves(by) if by == mover => {
                return Err(ActionError::PremoveOnOwnTurn);
            }
            Action::Premove { ref line, .. } => {
                let added = change.next.premoves.add(self.game.position(), line.clone());
                added.map_err(ActionError::Premove)?;
            }
            Action::ClearPremoves(_) => change.next.premoves = Premoves::default(),

            Action::ThreadOpened { showing, thread } => change.enter_thread(showing, thread),
            Action::LeaveThread(showing) => change.leave_thread(showing),
            Action::DoWithoutThread {
                showing,
                is_channel_free,
            } => change.do_without_thread(showing, is_channel_free),
            Action::LosePlace { channel, to_parent } => change.lose_place(channel, to_parent),
            Action::Relocate(ref showing) => change.relocate(showing)?,
        }
        change.await_board();
        Ok(change)
    }

    /// Makes the checks that many actions share.
    fn check_allowed(&self, action: &Action, arrived: Timestamp) -> Result<(), ActionError> {
        match action {
            Action::AskRematch(_) if self.is_live() => return Err(ActionError::Stale),
            // Places matter even after the end, as the result may not have been posted yet.
            Action::AskRematch(_)
            | Action::ThreadOpened { .. }
            | Action::LeaveThread(_)
            | Action::DoWithoutThread { .. }
            | Action::LosePlace { .. } => {
                return Ok(());
            }
            Action::Answer { .. } if !self.is_live() => return Err(ActionError::OfferLapsed),
            _ => {}
        }

        let has_moved_on = action.version().is_some_and(|seen| seen != self.version);
        if !self.is_live() || has_moved_on {
            return Err(ActionError::Stale);
        }
        if self.is_damaged && needs_position(action) {
            return Err(ActionError::Damaged);
        }
        if self.is_too_late(action, arrived) {
            return Err(ActionError::TimeRanOut);
        }
        Ok(())
    }

    /// Whether a player sent `action` after the mover's time had run out.
    fn is_too_late(&self, action: &Action, arrived: Timestamp) -> bool {
        let Some(sender) = action.sender() else {
            return false;
        };

        // A player elsewhere cannot tell whether the mover's clock is standing still.
        let shares_the_clock = sender == self.side_to_move() || !self.is_across_places();
        shares_the_clock && self.clock.has_run_out(arrived) && !self.awaits_computer()
    }
}

const fn needs_position(action: &Action) -> bool {
    matches!(
        action,
        Action::Play { .. }
            | Action::ComputerPlays { .. }
            | Action::Offer { .. }
            | Action::Answer { .. }
            | Action::Premove { .. }
    )
}
