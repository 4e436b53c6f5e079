//! Runs the bot on Discord: starts its shards and its worker, and winds them down.

use std::{collections::HashSet, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tokio_websockets::Connector;

use super::{
    connection::GatewayClient, events::EventHandler, identify::IdentifyQueue, shard::keep_connected,
};
use crate::{
    chat::Chat,
    discord::{
        api::Api, application::Application, error::DiscordError, registration, wire::GatewayAdvice,
    },
    model::{Shard, ShardRange},
};

/// A start never spends the day's last IDENTIFYs, as Discord resets the token when they run out.
const IDENTIFY_RESERVE: u64 = 20;
/// Below this many IDENTIFYs, the rest are spread over what is left of the day.
const IDENTIFY_LOW: u64 = 200;
const SHORTEST_IDENTIFY_WAIT: Duration = Duration::from_secs(1);
const REGISTRATION_WAIT: Duration = Duration::from_secs(3);
/// These two and the closing of the sockets fit in the ten seconds that Docker gives to stop.
const TASKS_TIMEOUT: Duration = Duration::from_secs(6);
const CHAT_FINISH_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Gateway {
    pub api: Arc<Api>,
    pub application: Application,
    pub chat: Arc<Chat>,
    /// The shards to serve. Without a range, it serves as many as Discord advises.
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
        let client = Arc::new(self.client(advice, shards)?);

        let lookout = client.events.clone();
        let worker = self
            .chat
            .work(self.api, lookout, self.connected.subscribe(), stop.clone());
        client.events.tasks.spawn(worker);

        let outcome = run_shards(&client, shards, &stop).await;
        finish_work(&client.events).await;
        outcome
    }

    async fn prepare(&self) -> Result<(GatewayAdvice, ShardRange), DiscordError> {
        self.report_application();
        self.api.app_info.set(self.application.info()).ok();

        // The commands of the last start still work, so a slow registration goes on behind.
        let registration = tokio::spawn(registration::register(
            self.api.clone(),
            self.application.clone(),
        ));
        timeout(REGISTRATION_WAIT, registration).await.ok();

        self.wait_for_identifies().await
    }

    /// Logs the application's links, and those of its settings that keep the bot from working.
    fn report_application(&self) {
        tracing::info!(
            link = self.application.invite_link(),
            "add the bot to a server with this link"
        );
        if let Some(link) = self.application.install_link() {
            tracing::info!(
                link,
                "people add the app to their own account with this link"
            );
        }
        for fault in self.application.faults() {
            tracing::error!("{fault}");
        }
    }

    /// Waits until the day's IDENTIFYs allow a start, so that a crash loop cannot use them up.
    async fn wait_for_identifies(&self) -> Result<(GatewayAdvice, ShardRange), DiscordError> {
        loop {
            let advice = self.api.gateway_advice().await?;
            let count = advice.shards.max(1);
            let shards = self.shards.unwrap_or(ShardRange {
                first: 0,
                last: count - 1,
                count,
            });
            self.api.pacer.share(shards);

            let limit = &advice.session_start_limit;
            let spendable = limit.remaining.saturating_sub(IDENTIFY_RESERVE);
            let starts_left = spendable / u64::from(shards.size());
            if limit.remaining < IDENTIFY_LOW || starts_left == 0 {
                let wait = Duration::from_millis(limit.reset_after / (starts_left + 1))
                    .max(SHORTEST_IDENTIFY_WAIT);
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

    fn client(
        &self,
        advice: GatewayAdvice,
        shards: ShardRange,
    ) -> Result<GatewayClient, DiscordError> {
        // Rustls takes ring as its crypto provider, as long as no dependency enables a second one.
        let tls = Connector::new()
            .map_err(|error| DiscordError::Fatal(format!("TLS cannot be set up: {error}")))?;
        let has_other_processes = shards.size() < shards.count;
        let identify_queue = IdentifyQueue::new(
            advice.session_start_limit.max_concurrency,
            has_other_processes.then(|| self.chat.clone()),
        );
        let events = Arc::new(EventHandler {
            api: self.api.clone(),
            chat: self.chat.clone(),
            connected: self.connected.clone(),
            hearings: Mutex::default(),
            tasks: TaskTracker::new(),
        });
        Ok(GatewayClient {
            url: advice.url,
            tls,
            identify_queue,
            api: self.api.clone(),
            events,
        })
    }
}

/// Runs the shards until one of them ends, which stops the rest. Gives the first error.
async fn run_shards(
    client: &Arc<GatewayClient>,
    shards: ShardRange,
    stop: &CancellationToken,
) -> Result<(), DiscordError> {
    let mut running = JoinSet::new();
    for index in shards.first..=shards.last {
        let shard = Shard {
            index,
            count: shards.count,
        };
        running.spawn(keep_connected(client.clone(), shard, stop.clone()));
    }

    let mut outcome = Ok(());
    while let Some(joined) = running.join_next().await {
        stop.cancel();
        client.events.connected.send_replace(HashSet::new());
        if outcome.is_ok() {
            outcome =
                joined.unwrap_or_else(|_| Err(DiscordError::Fatal("a shard panicked".into())));
        }
    }
    outcome
}

async fn finish_work(events: &EventHandler) {
    events.tasks.close();
    if timeout(TASKS_TIMEOUT, events.tasks.wait()).await.is_err() {
        tracing::warn!(
            tasks = events.tasks.len(),
            "stopping with work in hand; the outbox will be sent after the restart"
        );
    }
    timeout(CHAT_FINISH_TIMEOUT, events.chat.finish())
        .await
        .ok();
}
