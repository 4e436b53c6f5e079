//! What an act leaves for its handler to see to.

use std::sync::Arc;

use super::reservations::{Reservation, Reservations, Work};
use crate::{
    model::{Announcement, ChannelId, Job, Match, Notice, OutboxId, Transition},
    store::{OutboxEntry, PostedBoard},
};

/// A change that has been stored. Whatever of it is dropped unfinished, a worker takes over.
#[derive(Debug)]
pub struct Acted {
    pub state: Arc<Match>,
    pub notices: Vec<Notice>,
    pub deliveries: Vec<Delivery>,
    /// Keeps the worker from searching too, if the computer is to move.
    pub computers_turn: Option<Reservation>,
}

/// A message of the outbox that is in hand.
#[derive(Debug)]
pub struct Delivery {
    pub(in crate::host) entry: OutboxEntry,
    /// The match that it is about, as it stands.
    pub state: Option<Arc<Match>>,
    pub(in crate::host) reservation: Reservation,
}

/// A delivery that is done, and stays in hand until the store knows.
pub struct Receipt {
    pub id: OutboxId,
    pub board: Option<PostedBoard>,
    /// Others may be waiting behind it, as a round's boards do.
    pub may_have_followers: bool,
    pub _reservation: Reservation,
}

impl Acted {
    pub(in crate::host) fn new(
        change: Transition,
        entries: Vec<OutboxEntry>,
        reservations: &Reservations,
    ) -> Self {
        let (state, notices) = (Arc::new(change.next), change.notices);
        let deliver = |entry: OutboxEntry| Delivery {
            entry,
            state: Some(state.clone()),
            reservation: reservations.reserve(Work::Message(entry.id)),
        };
        Self {
            deliveries: entries.into_iter().map(deliver).collect(),
            notices,
            computers_turn: state
                .awaits_computer()
                .then(|| reservations.reserve(Work::Job(Job::ComputerTurn(state.id)))),
            state,
        }
    }
}

impl Delivery {
    pub const fn announcement(&self) -> Announcement {
        self.entry.announcement
    }

    /// Those with the same one must go in order.
    pub const fn queue(&self) -> ChannelId {
        self.entry.channel
    }

    pub const fn is_the_workers(&self) -> bool {
        self.entry.attempts > 0
    }

    /// The same for every try. The time keeps it apart from those of a database that was replaced minutes ago.
    pub fn nonce(&self) -> String {
        format!("{}-{}", self.entry.id, self.entry.created_at.0 % 100_000)
    }
}
