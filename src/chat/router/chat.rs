use std::{sync::Arc, time::Duration};

use tokio::sync::Semaphore;

use super::metrics::Metrics;
use crate::{
    chat::effects::Painter,
    host::{self, Host, PlaceNews},
    model::{Shard, Timestamp, UserId},
};

const MOST_REQUESTS: usize = 256;
/// Beyond this many that wait to be taken in hand, the bot says at once that it is busy.
const MOST_WAITING: usize = 2048;
/// Well inside the ten seconds that Prometheus waits.
const METRICS_PATIENCE: Duration = Duration::from_secs(2);

/// The bot, as a front end knows it.
pub struct Chat {
    pub(super) host: Host,
    pub(super) painter: Painter,
    pub(super) metrics: Metrics,
    pub(super) admission: Semaphore,
    pub(super) waiting_room: Semaphore,
}

impl Chat {
    pub fn new(host: Host) -> anyhow::Result<Arc<Self>> {
        let (painter, admission) = (Painter::new()?, Semaphore::new(MOST_REQUESTS));
        Ok(Arc::new(Self {
            host,
            painter,
            metrics: Metrics::new(),
            admission,
            waiting_room: Semaphore::new(MOST_WAITING),
        }))
    }

    pub fn note_membership(&self, news: &PlaceNews) {
        self.host.places().note_membership(news);
    }

    pub async fn hear(&self, news: &PlaceNews) -> host::Result<()> {
        self.host.places().hear(news).await
    }

    /// From now on, the shard's players lose no time until it is back.
    pub fn shard_lost(&self, shard: Shard) {
        self.host.clocks().shard_lost(shard);
    }

    /// Takes the bucket's next turn to connect, among all processes, and returns how long it is until then.
    pub async fn turn_to_connect(&self, bucket: u32, gap: Duration) -> host::Result<Duration> {
        self.host.clocks().identify_turn(bucket, gap).await
    }

    pub fn now(&self) -> Timestamp {
        self.host.now()
    }

    /// For a front end that cannot show a mention.
    pub async fn name_of(&self, user: UserId) -> Option<String> {
        self.host.people().name_of(user).await.ok().flatten()
    }

    pub async fn has_live_matches(&self) -> bool {
        self.host
            .outbox()
            .backlog()
            .await
            .is_ok_and(|(live, _)| live > 0)
    }

    /// In the `OpenMetrics` text format. Gauges that need the database are left out while it is away.
    pub async fn metrics(&self, connected_shards: usize) -> Result<String, std::fmt::Error> {
        let outbox = self.host.outbox();
        let (live, unsent) = tokio::time::timeout(METRICS_PATIENCE, outbox.backlog())
            .await
            .ok()
            .and_then(Result::ok)
            .unzip();
        self.metrics.encode([
            ("live_matches", "Live matches in the database", live),
            ("owed", "Messages still to be delivered", unsent),
            (
                "requests_in_hand",
                "Requests being answered",
                Some((MOST_REQUESTS - self.admission.available_permits()) as i64),
            ),
            (
                "searches_waiting",
                "Searches waiting for a thread",
                Some(self.host.computer().searches_waiting() as i64),
            ),
            (
                "connected_shards",
                "This process's shards that are connected",
                Some(connected_shards as i64),
            ),
        ])
    }
}
