//! What happens unasked: heartbeats, flags, reminders, and whatever a handler left undone.

use std::{collections::HashSet, sync::Arc, time::Duration};

use tokio::{sync::watch, task::JoinSet, time::sleep};
use tokio_util::sync::CancellationToken;

use super::{Chat, Courier, announce::Sender};
use crate::{
    host,
    model::{MatchId, OwedId, Shard},
};

/// The shards that this process has connected now.
pub type Connected = watch::Receiver<HashSet<Shard>>;

const TICK: Duration = Duration::from_millis(250);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(1);
/// Each has a task of its own, so that a channel that hangs holds up no other.
const MOST_DELIVERIES: usize = 128;
/// Long enough for the shards to learn which servers have added the bot again.
const FIRST_CLEAR_UP: Duration = Duration::from_mins(10);
const CLEAR_UP_INTERVAL: Duration = Duration::from_hours(1);

impl Chat {
    /// Runs until `stop`, and then finishes the deliveries in hand.
    pub async fn work(self: Arc<Self>, courier: Arc<dyn Courier>, connected: Connected, stop: CancellationToken) {
        let mut deliveries = JoinSet::new();
        let rounds = async {
            while !stop.is_cancelled() {
                while deliveries.try_join_next().is_some() {}
                let shards = connected.borrow().clone();
                for shard in shards {
                    if let Err(fault) = self.round(shard, &courier, &mut deliveries).await {
                        tracing::error!(%fault, shard = shard.index, "deadlines or owed messages could not be served");
                        stop.run_until_cancelled(sleep(PAUSE_AFTER_FAULT)).await;
                    }
                }
                stop.run_until_cancelled(tokio::time::timeout(TICK, self.host.work_waiting())).await;
            }
        };
        tokio::join!(rounds, stop.run_until_cancelled(self.clear_up_regularly()));
        while deliveries.join_next().await.is_some() {}
    }

    async fn round(
        self: &Arc<Self>,
        shard: Shard,
        courier: &Arc<dyn Courier>,
        deliveries: &mut JoinSet<()>,
    ) -> host::Result<()> {
        let kept_time = self.host.keep_time(shard).await;
        // Turns that wait for a search thread are bounded by its queue, and must not keep messages back.
        let room = (MOST_DELIVERIES + self.host.searches_waiting()).saturating_sub(deliveries.len());
        for (id, owed) in self.host.unclaimed(shard, room.min(MOST_DELIVERIES)).await? {
            let (chat, courier, hold) = (self.clone(), courier.clone(), self.host.hold(owed));
            deliveries.spawn(async move {
                chat.take_over(id, owed, &*courier).await;
                drop(hold);
            });
        }
        kept_time
    }

    async fn take_over(&self, id: MatchId, owed: OwedId, courier: &dyn Courier) {
        match self.host.claim(id, owed).await {
            Ok(event) => {
                if let Some(state) = self.announce(event.into_iter().collect(), courier, Sender::Worker).await {
                    self.move_computer(&state, courier, None).await;
                }
            }
            Err(fault) => tracing::error!(%fault, game = %id, "an owed message could not be claimed"),
        }
    }

    async fn clear_up_regularly(&self) {
        sleep(FIRST_CLEAR_UP).await;
        loop {
            if let Err(fault) = self.host.clear_up().await {
                tracing::error!(%fault, "expired data could not be deleted");
            }
            sleep(CLEAR_UP_INTERVAL).await;
        }
    }
}
