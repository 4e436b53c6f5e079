//! What players do, and what happens to them. Each action is one transaction, and returns the
//! [`Event`](crate::model::Event)s that it owes.

mod caller;
mod clocks;
mod coach;
mod computer;
mod failure;
mod lobby;
mod offers;
mod owed;
mod pastes;
mod people;
mod play;
mod puzzles;
mod ratings;
mod servers;
mod sitting;
#[cfg(test)]
mod tests;
mod tickets;
mod views;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use parking_lot::Mutex;
use tokio::sync::Notify;

pub use caller::Caller;
pub use failure::{Failure, Refusal, Result};
pub use lobby::{Rematch, Start};
pub use offers::OfferResult;
pub use puzzles::PuzzleRequest;
pub use tickets::Ticket;
pub use views::Page;

use crate::{
    engine,
    model::{OwedId, Shard, Timestamp, UserId},
    store::Store,
};

/// Tells the time. Tests supply one that they control.
pub type TimeSource = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Host {
    store: Store,
    engines: engine::Pool,
    time: TimeSource,
    /// When each shard last stored its heartbeat, if it has been connected ever since.
    beats: Mutex<HashMap<Shard, Timestamp>>,
    /// What this process is working on, so that its worker does not take it over from itself.
    in_hand: Arc<Mutex<HashSet<OwedId>>>,
    ticket_holders: Arc<Mutex<Vec<UserId>>>,
    work_waiting: Notify,
}

impl Host {
    pub fn new(store: Store, engines: engine::Pool, time: TimeSource) -> Self {
        Self {
            store,
            engines,
            time,
            beats: Mutex::default(),
            in_hand: Arc::default(),
            ticket_holders: Arc::default(),
            work_waiting: Notify::new(),
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.time)()
    }
}

pub fn system_time() -> TimeSource {
    Arc::new(|| Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}
