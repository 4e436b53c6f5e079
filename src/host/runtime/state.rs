//! What every feature works with. Only the store holds anything that must outlive the process.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{
    Delivery, DeliveryReceipt, Failure, Refusal, Result, arrivals::Arrivals, permits::Permits,
    reach::Reach, reservations::Reservations, watchers::Watchers,
};
use crate::{
    engine::{Engine, Priority, Searchers},
    model::{Action, GuildId, Match, MatchId, PlayerId, Server, Timestamp, Transition, UserId},
    store::{Lock, Session, Store},
};

/// Tells the time. Tests supply one that they control.
pub type TimeSource = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub fn system_time() -> TimeSource {
    Arc::new(|| {
        let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH);
        Timestamp(0) + since_epoch.unwrap_or_default()
    })
}

/// The type of `results::follow_result`. Matches call it through this pointer, because the features
/// that hear of a result import `matches` themselves.
pub type ResultListener = for<'a> fn(
    &'a Runtime,
    &'a mut Session,
    &'a Action,
    &'a mut Transition,
) -> BoxFuture<'a, Result<Vec<Delivery>>>;

pub struct Runtime {
    pub store: Store,
    pub searchers: Searchers,
    time: TimeSource,
    pub follow_result: ResultListener,
    pub arrivals: Arrivals,
    pub reservations: Reservations,
    pub permits: Permits,
    pub reach: Reach,
    pub watchers: Watchers,
    /// The servers of this process's shards that have the bot as a member.
    pub joined: Mutex<HashSet<GuildId>>,
    /// Sent messages that the store has yet to hear of.
    pub receipts: Mutex<Vec<DeliveryReceipt>>,
    pub receipts_waiting: Notify,
    pub work_waiting: Notify,
}

impl Runtime {
    pub fn new(
        store: Store,
        searchers: Searchers,
        time: TimeSource,
        follow_result: ResultListener,
    ) -> Self {
        Self {
            store,
            searchers,
            time,
            follow_result,
            arrivals: Arrivals::default(),
            reservations: Reservations::default(),
            permits: Permits::default(),
            reach: Reach::default(),
            watchers: Watchers::default(),
            joined: Mutex::default(),
            receipts: Mutex::default(),
            receipts_waiting: Notify::new(),
            work_waiting: Notify::new(),
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.time)()
    }

    /// A connection for reading.
    pub async fn read(&self) -> Result<Session> {
        Ok(self.store.read().await?)
    }

    /// A transaction that holds no named locks.
    pub async fn write(&self) -> Result<Session> {
        Ok(self.store.write().await?)
    }

    /// A transaction that holds these locks.
    pub async fn begin(&self, locks: impl IntoIterator<Item = Lock>) -> Result<Session> {
        let locks: Vec<_> = locks.into_iter().collect();
        let mut tx = self.write().await?;
        tx.lock(locks).await?;
        Ok(tx)
    }

    pub async fn live_matches_of(&self, player: PlayerId) -> Result<Vec<Match>> {
        Ok(self.read().await?.live_matches_of(player).await?)
    }

    pub async fn load(&self, id: MatchId) -> Result<Match> {
        let found = self.read().await?.find_match(id).await?;
        Ok(found.ok_or(Refusal::NoSuchGame)?)
    }

    /// Whether the bot is a member of the server, and so can post there unasked.
    pub fn is_member_of(&self, guild: GuildId) -> bool {
        self.joined.lock().contains(&guild)
    }

    /// Finds the server, and stores it if it is new.
    pub async fn enroll_server(&self, tx: &mut Session, guild: GuildId) -> Result<Server> {
        let has_bot = self.is_member_of(guild);
        Ok(tx.enroll_server(guild, has_bot, self.now()).await?)
    }

    /// The same for a place that may be outside any server.
    pub async fn enroll_server_if_any(
        &self,
        tx: &mut Session,
        guild: Option<GuildId>,
    ) -> Result<Option<Server>> {
        match guild {
            Some(guild) => Ok(Some(self.enroll_server(tx, guild).await?)),
            None => Ok(None),
        }
    }

    /// Has the worker look for messages and jobs now, rather than at its next round.
    pub fn wake_worker(&self) {
        self.work_waiting.notify_one();
    }

    /// Runs `job` on one of the engine's threads.
    pub async fn search<T: Send + 'static>(
        &self,
        priority: Priority,
        asker: UserId,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        let answer = self
            .searchers
            .submit(priority, asker, job)
            .map_err(|_| Refusal::QueueFull)?;
        answer.await.map_err(|_| Failure::SearchFailed)
    }
}
