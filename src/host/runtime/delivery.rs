//! What an act leaves for its handler to do: messages to send, and perhaps the computer's turn.

use std::sync::Arc;

use super::reservations::{Reservation, Reservations, Work};
use crate::{
    model::{
        Announcement, ChannelId, Job, Match, Notice, OutboxId, ShowingNumber, Timestamp, Transition,
    },
    store::{OutboxEntry, PostedBoard, ShownTurn},
};

/// A change to a match that has been stored. The worker takes over whatever is dropped unfinished.
#[derive(Debug)]
pub struct Acted {
    pub state: Arc<Match>,
    pub notices: Vec<Notice>,
    pub deliveries: Vec<Delivery>,
    /// If the computer is to move, this keeps the worker from starting a second search.
    pub search_reservation: Option<Reservation>,
}

/// A message from the outbox that this process is about to send.
#[derive(Debug)]
pub struct Delivery {
    pub(in crate::host) entry: OutboxEntry,
    /// The match that the message is about, as it stands.
    pub state: Option<Arc<Match>>,
    pub(in crate::host) reservation: Reservation,
}

/// A message that has been sent. It stays reserved until the store has been told so.
pub struct DeliveryReceipt {
    pub id: OutboxId,
    pub board: Option<PostedBoard>,
    /// The position that the message has shown to the side to move, whose clock may now run.
    pub shown: Option<ShownTurn>,
    /// The message was only shown for now, and is to be sent at this time unless the match moves on.
    pub again_at: Option<Timestamp>,
    /// Other messages may be waiting behind this one, as a round's boards do.
    pub may_have_followers: bool,
    pub _reservation: Reservation,
}

impl Acted {
    pub(in crate::host) fn new(
        change: Transition,
        entries: Vec<OutboxEntry>,
        reservations: &Reservations,
    ) -> Self {
        let state = Arc::new(change.next);
        let deliveries = entries
            .into_iter()
            .map(|entry| Delivery {
                entry,
                state: Some(state.clone()),
                reservation: reservations.reserve(Work::Message(entry.id)),
            })
            .collect();
        let search_reservation = if state.awaits_computer() {
            Some(reservations.reserve(Work::Job(Job::ComputerTurn(state.id))))
        } else {
            None
        };
        Self {
            state,
            notices: change.notices,
            deliveries,
            search_reservation,
        }
    }
}

impl Delivery {
    pub const fn announcement(&self) -> Announcement {
        self.entry.announcement
    }

    /// The showing that it is for, if it is about a match.
    pub(in crate::host) const fn showing(&self) -> Option<ShowingNumber> {
        match self.entry.announcement {
            Announcement::Match { showing, .. } => Some(showing),
            _ => None,
        }
    }

    /// Deliveries with the same queue must be sent in order.
    pub const fn queue(&self) -> ChannelId {
        self.entry.channel
    }

    /// When it was put in the outbox.
    pub const fn created_at(&self) -> Timestamp {
        self.entry.created_at
    }

    /// Whether it is to go only when live games leave room.
    pub const fn can_wait(&self) -> bool {
        matches!(self.entry.announcement, Announcement::News { .. })
    }

    /// Whether the worker is sending it, rather than the handler of the request that caused it.
    pub const fn is_retry(&self) -> bool {
        self.entry.attempts > 0
    }

    /// The position that this message shows, if it is the board that the side to move waits for.
    pub(in crate::host) fn awaited_board(&self) -> Option<ShownTurn> {
        let Announcement::Match {
            showing, notice, ..
        } = self.announcement()
        else {
            return None;
        };
        let state = self.state.as_ref()?;
        let home = state.home(state.side_to_move())?;
        let is_awaited = state.is_live() && home.number == showing && notice.shows_board();
        is_awaited.then_some(ShownTurn {
            match_id: state.id,
            version: state.version,
            channel: home.channel,
        })
    }

    /// Lets Discord drop a repeated try. It includes the time, because a database that was restored
    /// minutes ago uses the same ids again.
    pub fn nonce(&self) -> String {
        format!("{}-{}", self.entry.id, self.entry.created_at.0 % 100_000)
    }
}
