//! Tracks requests that may act on a match and have not yet been decided, so that a flag can wait
//! for them.

use std::sync::Arc;

use tokio::sync::watch;

use crate::model::{Timestamp, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct UndecidedRequest {
    sender: UserId,
    arrived: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub struct Arrivals {
    undecided: Arc<watch::Sender<Vec<UndecidedRequest>>>,
}

/// While this lives, its sender's games are not lost on time at any moment after it arrived.
#[derive(Debug)]
pub struct Arrival {
    request: UndecidedRequest,
    arrivals: Arrivals,
}

impl Arrivals {
    pub fn note(&self, sender: UserId, arrived: Timestamp) -> Arrival {
        let request = UndecidedRequest { sender, arrived };
        // Nobody is woken, because a new request cannot end a wait.
        self.undecided.send_if_modified(|requests| {
            requests.push(request);
            false
        });
        Arrival {
            request,
            arrivals: self.clone(),
        }
    }

    /// When the request arrived that has waited longest.
    pub fn oldest(&self) -> Option<Timestamp> {
        let undecided = self.undecided.borrow();
        undecided.iter().map(|request| request.arrived).min()
    }

    /// Returns when all that these people sent before `time` has been decided.
    pub async fn settled(&self, people: &[UserId], time: Timestamp) {
        let is_awaited =
            |request: &UndecidedRequest| people.contains(&request.sender) && request.arrived < time;
        let mut changes = self.undecided.subscribe();
        // The wait fails only when the sender is gone, and `self` holds the sender.
        changes
            .wait_for(|requests| !requests.iter().any(is_awaited))
            .await
            .ok();
    }
}

impl Drop for Arrival {
    fn drop(&mut self) {
        self.arrivals.undecided.send_modify(|requests| {
            if let Some(index) = requests.iter().position(|&request| request == self.request) {
                requests.swap_remove(index);
            }
        });
    }
}
