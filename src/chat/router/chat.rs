//! The bot as a front end sees it: its shared state, and what it can be asked besides requests.

use std::{sync::Arc, time::Duration};

use tokio::sync::Semaphore;
use url::Url;

use super::{metrics::Metrics, open_pads::OpenPads};
use crate::{
    chat::effects::{Painter, Permission, Request},
    host::{self, Host, PlaceNews},
    model::{GuildId, Shard, Timestamp, UserId},
};

/// How many requests are decided at the same time.
const MOST_REQUESTS: usize = 256;
/// How many more have been decided, and hold their pictures while they wait for Discord.
pub(super) const MOST_ANSWERING: usize = 512;
/// When this many requests wait to be handled, the next is told at once that the bot is busy.
const MOST_WAITING: usize = 2048;
/// How long the metrics wait for the database. Prometheus itself gives up after ten seconds.
const METRICS_TIMEOUT: Duration = Duration::from_secs(2);

/// The bot, as a front end knows it.
pub struct Chat {
    pub(super) host: Host,
    pub(super) painter: Painter,
    pub(super) metrics: Metrics,
    pub(super) open_pads: OpenPads,
    /// The page's public address, if answers are to link to it.
    pub(super) page_url: Option<Url>,
    /// A request holds one of these permits while it is decided.
    pub(super) admission: Semaphore,
    /// A request holds one of these permits from then until its messages are out.
    pub(super) answering: Semaphore,
    /// A request holds one of these permits while it waits for `admission`.
    pub(super) waiting_room: Semaphore,
}

impl Chat {
    pub fn new(host: Host, page_url: Option<Url>) -> anyhow::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            host,
            painter: Painter::new()?,
            metrics: Metrics::new(),
            open_pads: OpenPads::default(),
            page_url,
            admission: Semaphore::new(MOST_REQUESTS),
            answering: Semaphore::new(MOST_ANSWERING),
            waiting_room: Semaphore::new(MOST_WAITING),
        }))
    }

    /// Call it in the order in which the news came, and then [`Self::store_news`].
    pub fn note_news(&self, news: &PlaceNews) {
        self.host.places().note(news);
    }

    pub async fn store_news(&self, news: &PlaceNews) -> host::Result<()> {
        self.host.places().store(news).await
    }

    pub fn is_member_of(&self, guild: GuildId) -> bool {
        self.host.places().has_bot(guild)
    }

    /// Whether the request comes from a server that has added only the commands. The permission is
    /// asked too, as a request may overtake the news that the bot has joined.
    pub fn is_bot_absent(&self, request: &Request) -> bool {
        let Some(guild) = request.place.guild else {
            return false;
        };
        request.missing.contains(&Permission::ViewChannel) && !self.is_member_of(guild)
    }

    pub async fn hear(&self, news: &PlaceNews) -> host::Result<()> {
        self.host.places().hear(news).await
    }

    /// Stops the clocks of the shard's players, from when it was last heard until it is back.
    pub fn shard_lost(&self, shard: Shard, silent_for: Duration) {
        let since = self.host.now() - silent_for;
        self.host.clocks().note_outage(shard, since);
    }

    /// Takes the time that the shard was away out of its clocks, before the page may look at one.
    pub async fn catch_up_with(&self, shard: Shard) -> host::Result<()> {
        self.host.clocks().catch_up(shard).await
    }

    /// Books the bucket's next turn to connect, among all processes, and returns the wait until it.
    pub async fn turn_to_connect(&self, bucket: u32, gap: Duration) -> host::Result<Duration> {
        self.host.identify_turns().take_turn(bucket, gap).await
    }

    pub fn now(&self) -> Timestamp {
        self.host.now()
    }

    /// A person's stored name, for a front end that cannot show a mention.
    pub async fn name_of(&self, user: UserId) -> Option<String> {
        self.host.people().name_of(user).await.ok().flatten()
    }

    pub async fn has_live_matches(&self) -> bool {
        let backlog = self.host.outbox().backlog().await;
        backlog.is_ok_and(|(live, _)| live > 0)
    }

    /// The metrics, in the `OpenMetrics` text format. Gauges that need the database are left out
    /// while it does not answer.
    pub async fn metrics(&self, connected_shards: usize) -> Result<String, std::fmt::Error> {
        let outbox = self.host.outbox();
        let backlog = tokio::time::timeout(METRICS_TIMEOUT, outbox.backlog()).await;

        let mut gauges = Vec::new();
        if let Ok(Ok((live, unsent))) = backlog {
            gauges.push(("live_matches", "Live matches in the database", live));
            gauges.push(("owed", "Messages still to be delivered", unsent));
        }

        let deciding = MOST_REQUESTS - self.admission.available_permits();
        let requests = deciding + MOST_ANSWERING - self.answering.available_permits();
        let searches = self.host.computer().searches_waiting();
        gauges.extend([
            (
                "requests_in_hand",
                "Requests being answered",
                requests as i64,
            ),
            (
                "searches_waiting",
                "Searches waiting for a thread",
                searches as i64,
            ),
            (
                "connected_shards",
                "This process's shards that are connected",
                connected_shards as i64,
            ),
        ]);
        self.metrics.encode(&gauges)
    }
}
