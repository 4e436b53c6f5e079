//! Connecting to Discord, and leaving.

use std::{collections::HashSet, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use twilight_gateway::{ConfigBuilder, Intents};

use super::{
    api::Api, application::Application, connection::Connection, error::DiscordError,
    events::Events, identify::IdentifyQueue, registration, wire::GatewayAdvice,
};
use crate::{
    chat::Chat,
    model::{Shard, ShardRange},
};

/// Discord resets the token of a bot that identifies more often than it may, so a start never spends these.
const IDENTIFY_RESERVE: u64 = 20;
/// Below this many, the rest are spread over what is left of the day.
const IDENTIFY_LOW: u64 = 200;
const REGISTRATION_WAIT: Duration = Duration::from_secs(3);
/// With the closing of the sockets, inside the ten seconds that Docker allows.
const FINISH_TIMEOUT: Duration = Duration::from_secs(6);
const NOTING_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Gateway {
    pub api: Arc<Api>,
    pub application: Application,
    pub chat: Arc<Chat>,
    pub shards: Option<ShardRange>,
    pub connected: watch::Sender<HashSet<Shard>>,
}

impl Gateway {
    /// Serves until `stop` or a fatal close, and then finishes the work in hand.
    pub async fn run(self, stop: CancellationToken) -> Result<(), DiscordError> {
        let Some(prepared) = stop.run_until_cancelled(self.prepare()).await else {
            return Ok(());
        };
        let (advice, shards) = prepared?;
        let Self {
            api,
            chat,
            connected,
            ..
        } = self;
        // Without `proxy_url`, twilight goes to Discord's own gateway.
        let config = ConfigBuilder::new(api.token().into(), Intents::GUILDS)
            .proxy_url(advice.url.trim_end_matches('/').into())
            .queue(IdentifyQueue::new(
                advice.session_start_limit.max_concurrency,
                (shards.size() < shards.count).then(|| chat.clone()),
            ))
            .build();
        let in_hand = TaskTracker::new();
        in_hand.spawn(
            chat.clone()
                .work(api.clone(), connected.subscribe(), stop.clone()),
        );
        let events = Arc::new(Events {
            api: api.clone(),
            chat,
            connected,
            in_hand,
        });
        let keep = |index| {
            let shard = Shard {
                index,
                count: shards.count,
            };
            Connection {
                shard,
                config: config.clone(),
                api: api.clone(),
                events: events.clone(),
            }
            .keep(stop.clone())
        };
        let mut connections: JoinSet<_> = (shards.first..=shards.last).map(keep).collect();
        let mut ended = Ok(());
        while let Some(joined) = connections.join_next().await {
            stop.cancel();
            events.connected.send_replace(HashSet::new());
            ended = ended.and(
                joined.unwrap_or_else(|_| Err(DiscordError::Fatal("a shard panicked".into()))),
            );
        }
        events.in_hand.close();
        if timeout(FINISH_TIMEOUT, events.in_hand.wait())
            .await
            .is_err()
        {
            tracing::warn!(
                tasks = events.in_hand.len(),
                "stopping with work in hand; the outbox will be sent after the restart"
            );
        }
        timeout(NOTING_TIMEOUT, events.chat.finish()).await.ok();
        ended
    }

    async fn prepare(&self) -> Result<(GatewayAdvice, ShardRange), DiscordError> {
        tracing::info!(
            link = self.application.invite_link(),
            "add the bot to a server with this link"
        );
        if let Some(link) = self.application.install_link() {
            tracing::info!(
                link,
                "people add the app to their own account with this link"
            );
            self.api.install_link.set(link).ok();
        }
        for fault in self.application.faults() {
            tracing::error!("{fault}");
        }
        // Those of the last start still work, so games need not wait for this.
        timeout(
            REGISTRATION_WAIT,
            tokio::spawn(registration::register(self.api.clone(), self.application)),
        )
        .await
        .ok();
        loop {
            let advice = self.api.gateway_advice().await?;
            let count = advice.shards.max(1);
            let shards = self.shards.unwrap_or(ShardRange {
                first: 0,
                last: count - 1,
                count,
            });
            self.api.pace.share(shards);
            let limit = &advice.session_start_limit;
            let starts_left =
                limit.remaining.saturating_sub(IDENTIFY_RESERVE) / u64::from(shards.size());
            if limit.remaining < IDENTIFY_LOW || starts_left == 0 {
                let wait = Duration::from_millis(limit.reset_after / (starts_left + 1))
                    .max(Duration::from_secs(1));
                tracing::warn!(
                    remaining = limit.remaining,
                    seconds = wait.as_secs(),
                    "few IDENTIFYs are left today; waiting"
                );
                sleep(wait).await;
            }
            if starts_left > 0 {
                return Ok((advice, shards));
            }
        }
    }
}
