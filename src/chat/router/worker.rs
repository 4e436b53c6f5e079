//! What happens unasked: heartbeats, jobs, whatever a handler left unsent, and tidying.

use std::{collections::HashSet, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::Chat;
use crate::{
    chat::effects::FrontEnd,
    host::{self, Acted, DueJob, DueMessage},
    model::Shard,
};

/// The shards that this process has connected now.
pub type Connected = watch::Receiver<HashSet<Shard>>;

const TICK: Duration = Duration::from_millis(250);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(1);
/// Deliveries are noted together, at most this often, rather than with a commit each.
const RECEIPT_GAP: Duration = Duration::from_millis(40);
/// Each has a task of its own, so that a channel that hangs holds up no other.
const MOST_TASKS: usize = 128;
/// Long enough for the shards to learn which servers have added the bot again.
const FIRST_CLEAR_UP: Duration = Duration::from_mins(10);
const CLEAR_UP_INTERVAL: Duration = Duration::from_hours(1);

/// Apart, so that messages that hang hold up no flag.
#[derive(Default)]
struct Tasks {
    jobs: JoinSet<()>,
    messages: JoinSet<()>,
}

impl Chat {
    /// Runs until `stop`, and then finishes the tasks in hand. [`Chat::finish`] comes after it.
    pub async fn work(
        self: Arc<Self>,
        front_end: Arc<dyn FrontEnd>,
        connected: Connected,
        stop: CancellationToken,
    ) {
        let mut tasks = Tasks::default();
        let rounds = async {
            while !stop.is_cancelled() {
                while tasks
                    .jobs
                    .try_join_next()
                    .or_else(|| tasks.messages.try_join_next())
                    .is_some()
                {}
                let shards = connected.borrow().clone();
                for shard in shards {
                    if let Err(fault) = self.round(shard, &front_end, &mut tasks).await {
                        tracing::error!(%fault, shard = shard.index, "jobs or the outbox could not be served");
                        stop.run_until_cancelled(sleep(PAUSE_AFTER_FAULT)).await;
                    }
                }
                stop.run_until_cancelled(timeout(TICK, self.host.jobs().work_waiting()))
                    .await;
            }
        };
        tokio::join!(
            rounds,
            self.note_deliveries(&front_end, &stop),
            stop.run_until_cancelled(self.clear_up_regularly())
        );
        tokio::join!(tasks.jobs.join_all(), tasks.messages.join_all());
    }

    /// Notes the last deliveries, once nothing more is being sent.
    pub async fn finish(&self) {
        if let Err(fault) = self.host.outbox().store_receipts().await {
            tracing::error!(%fault, "deliveries could not be noted, so they may be repeated");
        }
    }

    async fn round(
        self: &Arc<Self>,
        shard: Shard,
        front_end: &Arc<dyn FrontEnd>,
        tasks: &mut Tasks,
    ) -> host::Result<()> {
        // Turns that wait for a search thread are bounded by its queue, and must not keep flags back.
        let room =
            (MOST_TASKS + self.host.computer().searches_waiting()).saturating_sub(tasks.jobs.len());
        for job in self.host.jobs().due(shard, room.min(MOST_TASKS)).await? {
            tasks.jobs.spawn(self.clone().run(job, front_end.clone()));
        }
        for message in self
            .host
            .outbox()
            .due(shard, MOST_TASKS.saturating_sub(tasks.messages.len()))
            .await?
        {
            tasks
                .messages
                .spawn(self.clone().take_over(message, front_end.clone()));
        }
        Ok(())
    }

    async fn run(self: Arc<Self>, job: DueJob, front_end: Arc<dyn FrontEnd>) {
        match self.host.jobs().run(job).await {
            Ok(Some(Acted { deliveries, .. })) => {
                self.deliver_all(deliveries, &*front_end, None).await;
            }
            Ok(None) | Err(host::Failure::Refused(_)) => {}
            Err(fault) => tracing::error!(%fault, "a job failed, and will be tried again"),
        }
    }

    async fn take_over(self: Arc<Self>, message: DueMessage, front_end: Arc<dyn FrontEnd>) {
        match self.host.outbox().claim(message).await {
            Ok(delivery) => drop(
                self.deliver_all(delivery.into_iter().collect(), &*front_end, None)
                    .await,
            ),
            Err(fault) => tracing::error!(%fault, "a message of the outbox could not be claimed"),
        }
    }

    async fn note_deliveries(&self, front_end: &Arc<dyn FrontEnd>, stop: &CancellationToken) {
        let outbox = self.host.outbox();
        while stop
            .run_until_cancelled(outbox.receipts_waiting())
            .await
            .is_some()
        {
            let stored = outbox.store_receipts().await;
            let pause = stored.as_ref().map_or(PAUSE_AFTER_FAULT, |_| RECEIPT_GAP);
            match stored {
                Ok(replaced) => {
                    let front_end = front_end.clone();
                    tokio::spawn(async move {
                        for (channel, board) in replaced {
                            front_end.tidy(channel, board).await;
                        }
                    });
                }
                Err(fault) => tracing::error!(%fault, "deliveries could not be noted yet"),
            }
            stop.run_until_cancelled(sleep(pause)).await;
        }
    }

    async fn clear_up_regularly(&self) {
        sleep(FIRST_CLEAR_UP).await;
        loop {
            if let Err(fault) = self.host.places().clear_up().await {
                tracing::error!(%fault, "expired data could not be deleted");
            }
            sleep(CLEAR_UP_INTERVAL).await;
        }
    }
}
