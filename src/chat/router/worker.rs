//! The background loop: it runs due jobs, sends what requests left unsent, and deletes old data.

use std::{collections::HashSet, sync::Arc, time::Duration};

use tokio::{
    sync::{Semaphore, watch},
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::Chat;
use crate::{
    chat::effects::FrontEnd,
    host::{self, Acted, DueJob, DueMessage, Lookout},
    model::Shard,
};

/// The shards that this process has connected now.
pub type Connected = watch::Receiver<HashSet<Shard>>;

const TICK: Duration = Duration::from_millis(250);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(1);
/// Deliveries are noted together, at most this often, rather than with a commit each.
const RECEIPT_GAP: Duration = Duration::from_millis(40);
/// The limit on running jobs, and likewise on messages. Each gets a task of its own, so that a
/// channel that hangs holds up no other.
const MOST_TASKS: usize = 128;
/// Messages that can wait have tasks of their own. This many keep up with Discord's global limit.
const MOST_UNHURRIED: usize = 16;
/// Long enough for the shards to learn which servers have added the bot again.
const FIRST_CLEAR_UP: Duration = Duration::from_mins(10);
const CLEAR_UP_INTERVAL: Duration = Duration::from_hours(1);

/// Jobs and messages are counted apart, so that messages that hang cannot delay a flag.
struct Tasks {
    jobs: JoinSet<()>,
    /// A job that is done holds one of these permits while it sends what it caused.
    sending_jobs: Arc<Semaphore>,
    messages: JoinSet<()>,
    unhurried: JoinSet<()>,
}

impl Tasks {
    fn new() -> Self {
        Self {
            jobs: JoinSet::new(),
            sending_jobs: Arc::new(Semaphore::new(MOST_TASKS)),
            messages: JoinSet::new(),
            unhurried: JoinSet::new(),
        }
    }

    fn remove_finished(&mut self) {
        while self.jobs.try_join_next().is_some() {}
        while self.messages.try_join_next().is_some() {}
        while self.unhurried.try_join_next().is_some() {}
    }
}

impl Chat {
    /// Runs until `stop`, and then waits for the running tasks. Call [`Chat::finish`] after it.
    pub async fn work(
        self: Arc<Self>,
        front_end: Arc<dyn FrontEnd>,
        lookout: Arc<dyn Lookout>,
        connected: Connected,
        stop: CancellationToken,
    ) {
        let mut tasks = Tasks::new();
        let shards = || connected.borrow().iter().copied().collect();
        tokio::join!(
            self.poll_shards(&connected, &front_end, &lookout, &mut tasks, &stop),
            stop.run_until_cancelled(self.stop_clocks_of_unanswered()),
            self.note_deliveries(&stop),
            stop.run_until_cancelled(self.keep_tidy(&*front_end, shards)),
            stop.run_until_cancelled(self.clear_up_regularly())
        );
        tokio::join!(
            tasks.jobs.join_all(),
            tasks.messages.join_all(),
            tasks.unhurried.join_all()
        );
    }

    /// Notes the last deliveries, once nothing more is being sent.
    pub async fn finish(&self) {
        if let Err(fault) = self.host.outbox().store_receipts().await {
            tracing::error!(%fault, "deliveries could not be noted, so they may be repeated");
        }
    }

    /// Starts what is due on each connected shard, every `TICK` or as soon as there is new work.
    async fn poll_shards(
        self: &Arc<Self>,
        connected: &Connected,
        front_end: &Arc<dyn FrontEnd>,
        lookout: &Arc<dyn Lookout>,
        tasks: &mut Tasks,
        stop: &CancellationToken,
    ) {
        while !stop.is_cancelled() {
            tasks.remove_finished();

            let shards = connected.borrow().clone();
            for shard in shards {
                if let Err(fault) = self.start_due_tasks(shard, front_end, lookout, tasks).await {
                    let shard = shard.index;
                    tracing::error!(%fault, shard, "jobs or the outbox could not be served");
                    stop.run_until_cancelled(sleep(PAUSE_AFTER_FAULT)).await;
                }
            }

            stop.run_until_cancelled(timeout(TICK, self.host.jobs().work_waiting()))
                .await;
        }
    }

    async fn start_due_tasks(
        self: &Arc<Self>,
        shard: Shard,
        front_end: &Arc<dyn FrontEnd>,
        lookout: &Arc<dyn Lookout>,
        tasks: &mut Tasks,
    ) -> host::Result<()> {
        // Jobs that wait for a search thread or for Discord do not count, or they could delay flags.
        // Each kind has a limit of its own.
        let sending = MOST_TASKS - tasks.sending_jobs.available_permits();
        let job_limit = MOST_TASKS + sending + self.host.computer().searches_waiting();
        let room_for_jobs = job_limit.saturating_sub(tasks.jobs.len()).min(MOST_TASKS);
        for job in self.host.jobs().due(shard, room_for_jobs).await? {
            tasks.jobs.spawn(self.clone().run_job(
                job,
                front_end.clone(),
                lookout.clone(),
                tasks.sending_jobs.clone(),
            ));
        }

        let room_for_messages = MOST_TASKS.saturating_sub(tasks.messages.len());
        for message in self.host.outbox().due(shard, room_for_messages).await? {
            let set = if !message.can_wait {
                &mut tasks.messages
            } else if tasks.unhurried.len() < MOST_UNHURRIED {
                &mut tasks.unhurried
            } else {
                continue;
            };
            set.spawn(self.clone().take_over(message, front_end.clone()));
        }
        Ok(())
    }

    async fn run_job(
        self: Arc<Self>,
        job: DueJob,
        front_end: Arc<dyn FrontEnd>,
        lookout: Arc<dyn Lookout>,
        sending_jobs: Arc<Semaphore>,
    ) {
        match self.host.jobs().run(job, &*lookout).await {
            Ok(Some(Acted { deliveries, .. })) => {
                // Without a permit the messages are dropped, and taken up when their lease ends.
                if let Ok(_permit) = sending_jobs.try_acquire() {
                    self.deliver_all(deliveries, &*front_end, None).await;
                }
            }
            Ok(None) | Err(host::Failure::Refused(_)) => {}
            Err(fault) => tracing::error!(%fault, "a job failed, and will be tried again"),
        }
    }

    /// Claims and sends a message that the request which caused it did not deliver.
    async fn take_over(self: Arc<Self>, message: DueMessage, front_end: Arc<dyn FrontEnd>) {
        match self.host.outbox().claim(message).await {
            Ok(Some(delivery)) => {
                self.deliver_all(vec![delivery], &*front_end, None).await;
            }
            Ok(None) => {}
            Err(fault) => tracing::error!(%fault, "a message of the outbox could not be claimed"),
        }
    }

    /// Stores which messages have arrived, in batches.
    async fn note_deliveries(&self, stop: &CancellationToken) {
        let outbox = self.host.outbox();
        while let Some(()) = stop.run_until_cancelled(outbox.receipts_waiting()).await {
            let pause = match outbox.store_receipts().await {
                Ok(()) => RECEIPT_GAP,
                Err(fault) => {
                    tracing::error!(%fault, "deliveries could not be noted yet");
                    PAUSE_AFTER_FAULT
                }
            };
            stop.run_until_cancelled(sleep(pause)).await;
        }
    }

    async fn stop_clocks_of_unanswered(&self) {
        loop {
            if let Err(fault) = self.host.clocks().stop_for_unanswered().await {
                tracing::error!(%fault, "clocks could not be stopped yet");
                sleep(PAUSE_AFTER_FAULT).await;
            }
            sleep(TICK).await;
        }
    }

    async fn clear_up_regularly(&self) {
        sleep(FIRST_CLEAR_UP).await;
        loop {
            if let Err(fault) = self.host.expiry().delete_expired().await {
                tracing::error!(%fault, "expired data could not be deleted");
            }
            self.open_pads.forget_idle();
            sleep(CLEAR_UP_INTERVAL).await;
        }
    }
}
