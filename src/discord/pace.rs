//! Keeps the process under Discord's global limit, which serenity learns of only by breaking it.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

/// Forty requests a second, of the fifty allowed, as the network may bunch them up.
const GAP: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

pub(super) struct Pace {
    queue: tokio::sync::Mutex<()>,
    next: Mutex<Instant>,
}

impl Pace {
    pub fn new() -> Self {
        Self { queue: tokio::sync::Mutex::default(), next: Mutex::new(Instant::now()) }
    }

    /// Returns when one more request may go. First come, first served.
    pub async fn wait(&self) {
        let _first_in_line = self.queue.lock().await;
        loop {
            let next = *self.next.lock();
            if next <= Instant::now() {
                return self.pause(GAP);
            }
            sleep_until(next).await;
        }
    }

    pub fn pause(&self, span: Duration) {
        let mut next = self.next.lock();
        *next = (*next).max(Instant::now() + span.min(LONGEST_PAUSE));
    }
}
