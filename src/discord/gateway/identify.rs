//! Spaces out IDENTIFYs, of which Discord takes one for each bucket of shards in five seconds.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    task::JoinHandle,
    time::{Instant, sleep},
};

use crate::chat::Chat;

/// A little more than five seconds, as the network may bunch packets up.
const GAP: Duration = Duration::from_millis(5250);

#[derive(Clone)]
pub(super) struct IdentifyQueue {
    buckets: u32,
    next_turns: Arc<Mutex<HashMap<u32, Instant>>>,
    /// Set if other processes serve some of the shards. All then take turns through the database.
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

    /// Starts a task that ends when the shard may identify. Being a task, it is not cut off in the
    /// middle of a transaction when the connection breaks.
    pub fn enqueue(&self, shard_index: u32) -> JoinHandle<()> {
        let queue = self.clone();
        tokio::spawn(async move {
            let wait = queue.reserve(shard_index % queue.buckets).await;
            sleep(wait).await;
        })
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

        let mut next_turns = self.next_turns.lock();
        let now = Instant::now();
        let turn = next_turns.get(&bucket).map_or(now, |&next| next.max(now));
        next_turns.insert(bucket, turn + GAP);
        turn - now
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_shards_of_one_bucket_wait_for_each_other() {
        let queue = IdentifyQueue::new(2, None);
        let began = Instant::now();
        let waits = join_all((0..5).map(async |shard| {
            queue.enqueue(shard).await.unwrap();
            began.elapsed()
        }));
        assert_eq!(waits.await, [0, 0, 1, 1, 2].map(|turns| GAP * turns));
    }
}
