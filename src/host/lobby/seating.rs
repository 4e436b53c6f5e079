//! Starts a match in the caller's channel, or asks for a thread to hold it.

use crate::{
    host::{
        matches::{begin_match, check_not_banned},
        runtime::{Acted, Caller, Result, Runtime},
    },
    model::{ChannelId, Identity, Seat, Showing, Terms, Venue},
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
    let server = showing.server.as_ref().map(|server| server.id);
    check_not_banned(&mut tx, server, caller.user()).await?;

    let busy = tx.is_occupied(showing.channel).await?;
    let wants_thread = caller.server_settings().always_threads && showing.venue == Venue::Channel;
    if busy || wants_thread {
        let seats = Box::new(seats);
        return Ok(StartOutcome::NeedsThread { seats, busy });
    }
    let acted = begin_match(runtime, &mut tx, seats, terms, vec![showing]).await?;
    tx.commit().await?;
    Ok(StartOutcome::Begun(acted))
}
