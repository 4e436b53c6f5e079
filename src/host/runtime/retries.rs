//! Leaves unsent messages to the worker.

use std::time::Duration;

use super::{Delivery, Result, Runtime};
use crate::model::LEASE;

const LONGEST_BACKOFF: Duration = Duration::from_mins(15);
/// More doublings than this would only overflow, as the longest backoff is reached well before.
const MOST_DOUBLINGS: i64 = 16;

/// Sets the time of the next try. A try that a crash cuts short never gets here, and so is repeated
/// as soon as its lease ends.
pub async fn retry_later(
    runtime: &Runtime,
    delivery: Delivery,
    wait: Option<Duration>,
) -> Result<()> {
    let wait = wait.unwrap_or_else(|| backoff(delivery.entry.attempts));
    let mut tx = runtime.write().await?;
    tx.retry_message_at(delivery.entry.id, runtime.now() + wait)
        .await?;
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

/// The worker's first try comes at once, and then each wait is twice the last.
fn backoff(workers_attempts: i64) -> Duration {
    if workers_attempts == 0 {
        return Duration::ZERO;
    }
    let doublings = (workers_attempts - 1).clamp(0, MOST_DOUBLINGS);
    (LEASE * (1 << doublings)).min(LONGEST_BACKOFF)
}
