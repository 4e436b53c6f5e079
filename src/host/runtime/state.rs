//! What every feature works with. Only the store holds anything that must outlive the process.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{
    Failure, Refusal, Result, arrivals::Arrivals, delivery::Receipt, permits::Permits,
    reservations::Reservations,
};
use crate::{
    engine::{Engine, Priority, Searchers},
    host::study::Surveys,
    model::{GuildId, Match, MatchId, Server, Shard, Timestamp, UserId},
    store::{Lock, Session, Store},
};

/// Tells the time. Tests supply one that they control.
pub type TimeSource = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub fn system_time() -> TimeSource {
    Arc::new(|| {
        Timestamp(0)
            + SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default()
    })
}

pub struct Shared {
    pub store: Store,
    pub searchers: Searchers,
    time: TimeSource,
    pub arrivals: Arrivals,
    pub reservations: Reservations,
    pub permits: Permits,
    pub surveys: Surveys,
    /// When each shard last stored its heartbeat, if it has been connected ever since.
    pub beats: Mutex<HashMap<Shard, Timestamp>>,
    /// The servers of this process's shards that have the bot as a member.
    pub joined: Mutex<HashSet<GuildId>>,
    /// Deliveries that the store has yet to hear of.
    pub receipts: Mutex<Vec<Receipt>>,
    pub receipts_waiting: Notify,
    pub work_waiting: Notify,
}

impl Shared {
    pub fn new(store: Store, searchers: Searchers, time: TimeSource) -> Self {
        Self {
            store,
            searchers,
            time,
            arrivals: Arrivals::default(),
            reservations: Reservations::default(),
            permits: Permits::default(),
            surveys: Surveys::default(),
            beats: Mutex::default(),
            joined: Mutex::default(),
            receipts: Mutex::default(),
            receipts_waiting: Notify::new(),
            work_waiting: Notify::new(),
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.time)()
    }

    /// A transaction that holds these locks.
    pub async fn begin(&self, locks: impl IntoIterator<Item = Lock>) -> Result<Session> {
        let locks: Vec<_> = locks.into_iter().collect();
        let mut tx = self.store.write().await?;
        tx.lock(locks).await?;
        Ok(tx)
    }

    pub async fn load(&self, id: MatchId) -> Result<Match> {
        Ok(self
            .store
            .read()
            .await?
            .find_match(id)
            .await?
            .ok_or(Refusal::NoSuchGame)?)
    }

    /// The server, which is stored if it is new.
    pub async fn enroll_server(
        &self,
        tx: &mut Session,
        guild: Option<GuildId>,
    ) -> Result<Option<Server>> {
        let Some(guild) = guild else { return Ok(None) };
        let has_bot = self.joined.lock().contains(&guild);
        Ok(Some(tx.enroll_server(guild, has_bot, self.now()).await?))
    }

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
