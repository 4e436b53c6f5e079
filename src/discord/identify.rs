//! Spaces out IDENTIFYs, of which Discord takes one for each bucket in five seconds.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::oneshot,
    time::{Instant, sleep},
};
use twilight_gateway::queue::Queue;

use crate::chat::Chat;

/// A little more than is needed, as the network may bunch them up.
const GAP: Duration = Duration::from_millis(5250);

#[derive(Clone)]
pub(super) struct IdentifyQueue {
    buckets: u32,
    next_turns: Arc<Mutex<HashMap<u32, Instant>>>,
    /// Where other processes serve some of the shards, they all take turns through the database.
    among_processes: Option<Arc<Chat>>,
}

impl IdentifyQueue {
    pub fn new(max_concurrency: u32, among_processes: Option<Arc<Chat>>) -> Self {
        Self {
            buckets: max_concurrency.max(1),
            next_turns: Arc::default(),
            among_processes,
        }
    }

    /// Reserves the bucket's next turn, and gives how long it is until then.
    async fn reserve(&self, bucket: u32) -> Duration {
        if let Some(chat) = &self.among_processes {
            match chat.turn_to_connect(bucket, GAP).await {
                Ok(wait) => return wait,
                Err(fault) => {
                    tracing::warn!(%fault, "identifying without regard to other processes");
                }
            }
        }
        let (mut next_turns, now) = (self.next_turns.lock(), Instant::now());
        let turn = next_turns.get(&bucket).map_or(now, |&next| next.max(now));
        next_turns.insert(bucket, turn + GAP);
        turn - now
    }
}

impl Queue for IdentifyQueue {
    fn enqueue(&self, shard: u32) -> oneshot::Receiver<()> {
        let (queue, (go, turn)) = (self.clone(), oneshot::channel());
        tokio::spawn(async move {
            sleep(queue.reserve(shard % queue.buckets).await).await;
            // Nobody listens if the connection broke meanwhile.
            go.send(()).ok();
        });
        turn
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_shards_of_one_bucket_wait_for_each_other() {
        let (queue, began) = (IdentifyQueue::new(2, None), Instant::now());
        let waits = join_all((0..5).map(async |shard| {
            queue
                .enqueue(shard)
                .await
                .map(|()| began.elapsed())
                .unwrap()
        }));
        assert_eq!(waits.await, [0, 0, 1, 1, 2].map(|turns| GAP * turns));
    }
}
