//! Starts a match in the caller's channel, or asks for a thread to hold it.

use super::seek_states::review_seeks_of;
use crate::{
    host::{
        matches::{Occasion, check_admission, store_new_match},
        runtime::{Acted, Caller, Result, Runtime},
    },
    model::{ChannelId, Identity, Match, Seat, Showing, Terms, Venue},
    rules::ByColor,
    store::{Lock, Session},
};

pub enum StartOutcome {
    Begun(Acted),
    /// Nothing has changed. Open a thread for these players and ask again.
    NeedsThread {
        seats: Box<ByColor<Seat>>,
        busy: bool,
    },
}

/// The locks for a game between the caller and `other`, in `thread` or else the caller's channel.
pub fn locks(caller: &Caller, other: Option<&Identity>, thread: Option<ChannelId>) -> Vec<Lock> {
    let channel = thread.unwrap_or(caller.place.channel);
    let mut locks = vec![Lock::Person(caller.user()), Lock::Channel(channel)];
    if let Some(other) = other {
        locks.push(Lock::Person(other.user));
    }
    locks
}

/// Commits `tx` if the match begins, and else drops it. It must hold the [`locks`].
pub async fn begin_in_place(
    runtime: &Runtime,
    mut tx: Session,
    caller: &Caller,
    seats: ByColor<Seat>,
    terms: Terms,
    showing: Showing,
) -> Result<StartOutcome> {
    let busy = tx.is_occupied(showing.channel).await?;
    let wants_thread = caller.server_settings().always_threads && showing.venue == Venue::Channel;
    let state = Match::new(seats, terms, vec![showing], runtime.now());
    if busy || wants_thread {
        // No thread is opened for a match that would be refused there.
        check_admission(&mut tx, &state, Occasion::Invitation).await?;
        let seats = Box::new(state.seats);
        return Ok(StartOutcome::NeedsThread { seats, busy });
    }
    let acted = store_new_match(runtime, &mut tx, state, Occasion::Invitation).await?;
    review_seeks_of(&mut tx, &acted.state).await?;
    tx.commit().await?;
    Ok(StartOutcome::Begun(acted))
}
