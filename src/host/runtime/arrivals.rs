//! The requests that may act on a match and are still on their way to the database, so that a flag can wait for them.

use std::sync::Arc;

use tokio::sync::watch;

use crate::model::{Timestamp, UserId};

type InFlight = Arc<watch::Sender<Vec<(UserId, Timestamp)>>>;

#[derive(Default)]
pub struct Arrivals(InFlight);

/// While this lives, no flag falls in its sender's games at a later time.
#[derive(Debug)]
pub struct Arrival {
    request: (UserId, Timestamp),
    in_flight: InFlight,
}

impl Arrivals {
    pub fn note(&self, from: UserId, at: Timestamp) -> Arrival {
        self.0.send_if_modified(|requests| {
            requests.push((from, at));
            false
        });
        Arrival {
            request: (from, at),
            in_flight: self.0.clone(),
        }
    }

    /// Returns when all that these people sent before `time` has been decided.
    pub async fn settled(&self, people: &[UserId], time: Timestamp) {
        let is_earlier = |(from, at): &(UserId, Timestamp)| people.contains(from) && *at < time;
        self.0
            .subscribe()
            .wait_for(|requests| !requests.iter().any(is_earlier))
            .await
            .ok();
    }
}

impl Drop for Arrival {
    fn drop(&mut self) {
        self.in_flight.send_modify(|requests| {
            if let Some(index) = requests.iter().position(|&request| request == self.request) {
                requests.swap_remove(index);
            }
        });
    }
}
