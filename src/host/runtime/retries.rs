//! Leaves unsent messages to the worker.

use std::time::Duration;

use super::{Delivery, Result, Runtime};
use crate::model::{LEASE, Timestamp};

const LONGEST_BACKOFF: Duration = Duration::from_mins(15);
/// During an outage of Discord the backoff stops growing at this attempt, which is not counted.
const LAST_ATTEMPT_IN_OUTAGE: i64 = 3;
/// If Discord fails on one message for longer than this, the message is the likelier cause.
const LONGEST_OUTAGE: Duration = Duration::from_hours(24);
/// More doublings than this would only overflow, as the longest backoff is reached well before.
const MOST_DOUBLINGS: i64 = 16;

/// Sets the time of the next try. A try that a crash cuts short never gets here, and so is repeated
/// as soon as its lease ends. One that was only told to `wait` does not count as an attempt.
pub async fn retry_later(
    runtime: &Runtime,
    delivery: Delivery,
    wait: Option<Duration>,
) -> Result<()> {
    let entry = delivery.entry;
    let mut tx = runtime.write().await?;
    if wait.is_some() {
        tx.uncount_attempt(entry.id).await?;
    }
    let wait = wait.unwrap_or_else(|| backoff(entry.attempts));
    tx.retry_message_at(entry.id, runtime.now() + wait).await?;
    tx.commit().await?;
    // The worker passes over a message that is still reserved.
    drop(delivery);
    runtime.wake_worker();
    Ok(())
}

/// Has the worker send these messages.
pub async fn hand_over(runtime: &Runtime, deliveries: Vec<Delivery>) -> Result<()> {
    for delivery in deliveries {
        retry_later(runtime, delivery, None).await?;
    }
    Ok(())
}

impl Delivery {
    /// The wait after a try that met an outage of Discord, if that is to replace the backoff. A
    /// game's messages must arrive soon after the outage ends, however long it lasts.
    pub(in crate::host) fn wait_in_outage(&self, now: Timestamp) -> Option<Duration> {
        let is_pressing = !self.can_wait() && now.since(self.entry.created_at) < LONGEST_OUTAGE;
        let has_backed_off = self.entry.attempts >= LAST_ATTEMPT_IN_OUTAGE;
        (is_pressing && has_backed_off).then(|| backoff(LAST_ATTEMPT_IN_OUTAGE))
    }
}

/// The worker's first try comes at once, and then each wait is twice the last.
fn backoff(workers_attempts: i64) -> Duration {
    if workers_attempts == 0 {
        return Duration::ZERO;
    }
    let doublings = (workers_attempts - 1).clamp(0, MOST_DOUBLINGS);
    (LEASE * (1 << doublings)).min(LONGEST_BACKOFF)
}
