//! Moving a match to another place: into its thread or back, or out of a channel that is gone.

use crate::{
    model::{
        AbortCause, ActionError, ChannelId, Notice, Presence, Showing, ShowingNumber, Transition,
        Venue,
    },
    rules::Color,
};

impl Transition {
    pub(super) fn enter_thread(&mut self, number: ShowingNumber, thread: ChannelId) {
        for showing in &mut self.next.showings {
            if showing.number == number && showing.presence == Presence::AwaitingThread {
                showing.venue = Venue::Thread {
                    parent: Some(showing.channel),
                };
                showing.channel = thread;
                showing.presence = Presence::Public;
            }
        }
    }

    pub(super) fn leave_thread(&mut self, number: ShowingNumber) {
        for showing in &mut self.next.showings {
            if showing.number == number
                && showing.presence == Presence::Public
                && let Some(parent) = showing.venue.parent()
            {
                showing.channel = parent;
                showing.venue = Venue::Channel;
                showing.presence = Presence::AwaitingThread;
            }
        }
    }

    pub(super) fn do_without_thread(&mut self, number: ShowingNumber, is_channel_free: bool) {
        self.leave_thread(number);
        let waiting = self.next.showings.iter_mut().find(|showing| {
            showing.number == number && showing.presence == Presence::AwaitingThread
        });
        let Some(showing) = waiting else { return };

        // A busy channel can still be told, as a match that has ended does not occupy it.
        showing.presence = Presence::Public;
        if self.next.is_live() && !is_channel_free {
            self.abort(AbortCause::NoThread);
        }
    }

    pub(super) fn lose_place(&mut self, channel: ChannelId, to_parent: bool) {
        let may_move = to_parent && self.next.is_live();
        let mut stranded = Vec::new();
        for showing in &mut self.next.showings {
            if showing.channel != channel || !showing.takes_messages() {
                continue;
            }

            if may_move && let Some(parent) = showing.venue.parent() {
                showing.channel = parent;
                showing.venue = Venue::Channel;
                self.only_at = Some(showing.number);
                self.notices = vec![Notice::Started];
            } else {
                showing.presence = Presence::Lost;
                stranded.extend(Color::ALL.into_iter().filter(|&color| showing.seats[color]));
            }
        }
        if self.next.is_live() {
            self.strand(&stranded);
        }
    }

    /// These sides have no place left, and so cannot move.
    fn strand(&mut self, sides: &[Color]) {
        if sides.contains(&self.next.side_to_move()) {
            self.next.clock.stand(self.at);
        }
        if let [side] = *sides {
            self.tell_only(!side, Notice::PlaceLost(side));
        }
    }

    /// Moves the seats of `new` out of their lost showings, and into `new`.
    pub(super) fn relocate(&mut self, new: &Showing) -> Result<(), ActionError> {
        let showings = &mut self.next.showings;
        for color in Color::ALL.into_iter().filter(|&color| new.seats[color]) {
            let lost = showings
                .iter_mut()
                .find(|old| old.seats[color] && old.presence == Presence::Lost)
                .ok_or(ActionError::Stale)?;
            lost.seats[color] = false;
        }

        // The number is chosen before any showing is dropped, so that it is never reused.
        let highest = showings.iter().map(|old| old.number.0).max();
        let number = ShowingNumber(highest.map_or(0, |highest| highest + 1));
        showings.retain(|old| old.presence != Presence::Lost || old.seats.white || old.seats.black);
        showings.push(Showing {
            number,
            ..new.clone()
        });

        self.only_at = Some(number);
        self.tell(Notice::Started);
        Ok(())
    }
}
