//! A host, its database and its time, with the steps that a front end and a worker would take.

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering},
};

use super::*;
use crate::{
    engine::{Searchers, Tables},
    host::{DueJob, Host, Rights},
    model::{
        Announcement, Identity, Language, MessageId, Place, PlayerSettings, Showing, Timestamp,
    },
    store::{Heartbeat, testing::TestStore},
};

/// 15 January 2027, at 08:00 UTC.
const START: Timestamp = Timestamp(1_800_000_000_000);
/// This is more jobs or messages than any test has due at once.
pub const BATCH: usize = 100;

pub struct World {
    pub host: Host,
    pub database: TestStore,
    time: Arc<AtomicI64>,
}

/// Where a request comes from.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub place: Place,
    pub venue: Venue,
}

impl Origin {
    pub const fn new(guild: Option<GuildId>, channel: i64, venue: Venue) -> Self {
        Self {
            place: Place {
                guild,
                channel: ChannelId(channel),
            },
            venue,
        }
    }

    pub fn of(showing: &Showing) -> Self {
        Self {
            place: showing.place(),
            venue: showing.venue,
        }
    }
}

impl World {
    pub async fn new() -> Self {
        let database = TestStore::new().await;
        let time = Arc::new(AtomicI64::new(START.0));
        Self {
            host: Self::new_host(&database, &time),
            time,
            database,
        }
    }

    fn new_host(database: &TestStore, time: &Arc<AtomicI64>) -> Host {
        let time = time.clone();
        let time = Arc::new(move || Timestamp(time.load(Ordering::Relaxed)));
        Host::new(
            database.store.clone(),
            Searchers::new(1, Tables::default()),
            time,
        )
    }

    /// Time passes with no heartbeat.
    pub fn stall(&self, span: Duration) {
        self.time
            .fetch_add(span.as_millis() as i64, Ordering::Relaxed);
    }

    pub fn restart_after(&mut self, span: Duration) {
        self.stall(span);
        self.host = Self::new_host(&self.database, &self.time);
    }

    /// Time passes with the bot up, but its worker has yet to look at the clocks.
    pub async fn pass(&self, span: Duration) {
        self.pass_on(&[Shard::ONLY], span).await;
    }

    pub async fn pass_on(&self, connected: &[Shard], span: Duration) {
        self.stall(span);
        let mut tx = self.write().await;
        for &shard in connected {
            let now = self.host.now();
            let beat = Heartbeat {
                shard,
                at: now,
                decided_until: now,
            };
            tx.save_beat(beat).await.unwrap();
            if let Some(pulse) = self.host.runtime.reach.pulses.lock().get_mut(&shard) {
                pulse.stored_at = Some(now);
            }
        }
        tx.commit().await.unwrap();
    }

    pub async fn hear(&self, news: PlaceNews) {
        self.host.places().hear(&news).await.unwrap();
    }

    pub async fn due_jobs(&self) -> Vec<DueJob> {
        self.host.jobs().due(Shard::ONLY, BATCH).await.unwrap()
    }

    /// Returns the messages that the jobs caused, undelivered.
    pub async fn run_jobs(&self, jobs: Vec<DueJob>) -> Vec<Delivery> {
        let mut deliveries = Vec::new();
        for job in jobs {
            if let Some(acted) = self.host.jobs().run(job, &PlainSight).await.unwrap() {
                deliveries.extend(acted.deliveries);
            }
        }
        deliveries
    }

    /// Runs one round of the worker, and returns what it would have posted about matches.
    pub async fn work(&self) -> Vec<Notice> {
        let mut deliveries = self.run_jobs(self.due_jobs().await).await;
        deliveries.extend(self.claim(Shard::ONLY).await);

        let notices = deliveries
            .iter()
            .filter_map(|delivery| Some(delivery.announcement().about()?.1))
            .collect();
        self.deliver(deliveries).await;
        notices
    }

    /// Takes the messages that are due, as the worker does before it sends them.
    pub async fn claim(&self, shard: Shard) -> Vec<Delivery> {
        let mut deliveries = Vec::new();
        for message in self.host.outbox().due(shard, BATCH).await.unwrap() {
            deliveries.extend(self.host.outbox().claim(message).await.unwrap());
        }
        deliveries
    }

    /// Reports the messages as sent.
    pub async fn deliver(&self, deliveries: Vec<Delivery>) {
        for delivery in deliveries {
            let is_in_a_place = matches!(delivery.announcement(), Announcement::Match { .. });
            let board = is_in_a_place.then(|| (delivery.queue(), MessageId(delivery.entry.id.0)));
            self.host.outbox().delivered(delivery, board);
        }
        self.host.outbox().store_receipts().await.unwrap();
    }

    /// Someone whose request arrives now, and of whom nothing has been looked up.
    pub fn arriving(&self, user: UserId, origin: Origin) -> Caller {
        let identity = Identity {
            user,
            name: format!("Player {user}"),
            account: format!("player{user}"),
            nickname: None,
        };
        Caller::new(
            identity,
            Rights::default(),
            origin.place,
            origin.venue,
            Language::English,
            self.host.now(),
        )
    }

    /// Looks the caller up, as the router does before any command.
    pub async fn recognized(&self, mut caller: Caller) -> Caller {
        self.host
            .people()
            .recognize(&mut caller, Some(Shard::ONLY), false)
            .await
            .unwrap();
        caller
    }

    pub async fn caller_at(&self, user: UserId, origin: Origin) -> Caller {
        self.recognized(self.arriving(user, origin)).await
    }

    pub async fn caller(&self, user: UserId) -> Caller {
        self.caller_at(user, HERE).await
    }

    /// Someone with every right on the server.
    pub async fn moderator(&self) -> Caller {
        let rights = Rights {
            only_reads: false,
            manages_events: true,
            manages_messages: true,
            manages_server: true,
        };
        Caller {
            rights,
            ..self.caller(MODERATOR).await
        }
    }

    /// Changes a person's settings.
    pub async fn choose(&self, user: UserId, change: impl FnOnce(&mut PlayerSettings)) {
        self.host
            .people()
            .change_settings(&self.arriving(user, DM), change)
            .await
            .unwrap();
    }

    pub async fn forget(&self, user: UserId) {
        self.host.people().forget(user).await.unwrap();
    }

    /// Deletes whatever has expired.
    pub async fn clear_up(&self) {
        self.host.expiry().delete_expired().await.unwrap();
    }
}
