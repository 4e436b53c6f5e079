//! Connecting to Discord, staying connected, and leaving.

use std::{collections::HashSet, sync::Arc, time::Duration};

use serde_json::Value;
use serenity::{
    all::{ApplicationId, BotGateway, ClientBuilder, GatewayIntents, Permissions, ShardId, ShardManager},
    http::{LightMethod, Route},
};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use url::Url;

use super::{
    Api, DiscordError, Endpoint, Signals, api::request, events::Events, inbound::PERMISSIONS, registration,
    signals::Signal,
};
use crate::{
    chat::Chat,
    model::{Shard, ShardRange},
};

/// Discord resets the token of a bot that identifies more often than it may, so these are never spent.
const IDENTIFY_RESERVE: u64 = 20;
/// Below this many, the rest are spread over what is left of the day.
const IDENTIFY_LOW: u64 = 200;
const REGISTRATION_WAIT: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// With [`CLOSE_TIMEOUT`], inside the ten seconds that Docker allows.
const FINISH_TIMEOUT: Duration = Duration::from_secs(6);

pub struct Gateway {
    pub api: Arc<Api>,
    pub application: ApplicationId,
    pub chat: Arc<Chat>,
    pub shards: Option<ShardRange>,
    pub signals: Signals,
    pub connected: watch::Sender<HashSet<Shard>>,
}

/// Asks for what the bot uses, and no more.
pub fn invite_link(application: ApplicationId) -> String {
    let permissions = PERMISSIONS.iter().fold(Permissions::empty(), |all, &(_, permission)| all | permission);
    // Discord wants this too, to show a file in some places.
    let permissions = (permissions | Permissions::EMBED_LINKS).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

impl Api {
    /// This is also the check of the token.
    pub async fn application(&self) -> Result<ApplicationId, DiscordError> {
        match self.get(Route::Oauth2ApplicationCurrent).await {
            Err(DiscordError::Refused { status, .. }) if status.is_server_error() => Err(DiscordError::Unreachable(
                format!("it answered {status}; the trouble is on its side, so try again soon"),
            )),
            answer => parse(answer?["id"].take()),
        }
    }

    /// How many shards Discord advises, and how many more times the bot may identify today.
    pub async fn allowance(&self) -> Result<(u32, u64), DiscordError> {
        self.bot_gateway().await.map(|gateway| (gateway.shards, gateway.session_start_limit.remaining))
    }

    async fn bot_gateway(&self) -> Result<BotGateway, DiscordError> {
        let gateway: BotGateway = parse(self.get(Route::GatewayBot).await?)?;
        let is_discords = |host: &str| ["discord.gg", "discord.com"].iter().any(|domain| host.ends_with(domain));
        if !matches!(self.endpoint, Endpoint::Discord)
            && Url::parse(&gateway.url).is_ok_and(|url| url.host_str().is_some_and(is_discords))
        {
            return Err(DiscordError::Fatal("DISCORD_API_URL is set, but it names Discord's own gateway".into()));
        }
        Ok(gateway)
    }
}

fn parse<T: serde::de::DeserializeOwned>(value: Value) -> Result<T, DiscordError> {
    serde_json::from_value(value)
        .map_err(|error| DiscordError::Fatal(format!("Discord's answer cannot be read: {error}")))
}

impl Gateway {
    /// Serves until `stop` or a fatal close, and then finishes the work in hand.
    pub async fn run(mut self, stop: CancellationToken) -> Result<(), DiscordError> {
        let Some(prepared) = stop.run_until_cancelled(self.prepare()).await else { return Ok(()) };
        let (url, shards) = prepared?;
        let in_hand = TaskTracker::new();
        let events = Events {
            api: self.api.clone(),
            chat: self.chat.clone(),
            shard_count: shards.count,
            in_hand: in_hand.clone(),
        };
        let mut client = ClientBuilder::new_with_http(self.api.another_http(), GatewayIntents::GUILDS)
            .raw_event_handler(events)
            .await?;
        // Serenity asks for the address too, and falls back to Discord's own if that fails.
        *client.ws_url.lock().await = url;
        let manager = client.shard_manager.clone();
        in_hand.spawn(self.chat.clone().work(self.api.clone(), self.connected.subscribe(), stop.clone()));
        let ended = tokio::select! {
            // Despite its type, this range includes its end.
            ended = client.start_shard_range(shards.first..shards.last, shards.count) => ended.map_err(DiscordError::from),
            fatal = self.follow_signals(&manager) => Err(fatal),
            () = stop.cancelled() => Ok(()),
        };
        stop.cancel();
        self.connected.send_replace(HashSet::new());
        timeout(CLOSE_TIMEOUT, manager.shutdown_all()).await.ok();
        in_hand.close();
        if timeout(FINISH_TIMEOUT, in_hand.wait()).await.is_err() {
            tracing::warn!(
                tasks = in_hand.len(),
                "stopping with work in hand; what is owed will be sent after the restart"
            );
        }
        ended
    }

    async fn prepare(&self) -> Result<(String, ShardRange), DiscordError> {
        let application_id = self.application;
        tracing::info!(link = invite_link(application_id), "add the bot to a server with this link");
        // Those of the last start still work, so games need not wait for this.
        timeout(REGISTRATION_WAIT, tokio::spawn(register_commands(self.api.clone(), application_id))).await.ok();
        loop {
            let gateway = self.api.bot_gateway().await?;
            let count = gateway.shards.max(1);
            let shards = self.shards.unwrap_or(ShardRange { first: 0, last: count - 1, count });
            let limit = &gateway.session_start_limit;
            let starts_left = limit.remaining.saturating_sub(IDENTIFY_RESERVE) / u64::from(shards.size());
            if limit.remaining < IDENTIFY_LOW || starts_left == 0 {
                let wait = Duration::from_millis(limit.reset_after / (starts_left + 1)).max(Duration::from_secs(1));
                tracing::warn!(
                    remaining = limit.remaining,
                    seconds = wait.as_secs(),
                    "few IDENTIFYs are left today; waiting"
                );
                sleep(wait).await;
            }
            if starts_left > 0 {
                return Ok((gateway.url, shards));
            }
        }
    }

    /// Returns only when the bot must stop.
    async fn follow_signals(&mut self, manager: &Arc<ShardManager>) -> DiscordError {
        let mut checks = tokio::task::JoinSet::new();
        loop {
            let signal = tokio::select! {
                Some(signal) = self.signals.0.recv() => signal,
                Some(Ok(Some(fatal))) = checks.join_next() => return fatal,
                else => std::future::pending().await,
            };
            match signal {
                Signal::Connected(shard) => {
                    tracing::info!(shard = shard.index, of = shard.count, "connected");
                    self.connected.send_if_modified(|connected| connected.insert(shard));
                }
                Signal::Resuming(shard) | Signal::Lost(shard) => self.lose(shard),
                Signal::Stuck(shard) => {
                    self.lose(shard);
                    let manager = manager.clone();
                    tokio::spawn(async move { manager.restart(ShardId(shard.index)).await });
                }
                Signal::Identifying => drop(checks.spawn(check_identifies(self.api.clone()))),
                Signal::Fatal(cause) => return DiscordError::Fatal(format!("Discord closed the gateway with {cause}")),
            }
        }
    }

    fn lose(&self, shard: Shard) {
        if self.connected.send_if_modified(|connected| connected.remove(&shard)) {
            tracing::warn!(shard = shard.index, "disconnected; its clocks stand still until it is back");
        }
        self.chat.host.shard_lost(shard);
    }
}

/// Tries until it works.
async fn register_commands(api: Arc<Api>, application_id: ApplicationId) {
    let (commands, mut pause) = (serde_json::json!(registration::commands()), Duration::from_secs(2));
    while let Err(error) =
        api.send(request(LightMethod::Put, Route::Commands { application_id }, &commands, None)).await
    {
        tracing::error!(%error, seconds = pause.as_secs(), "the commands could not be registered; trying again");
        sleep(pause).await;
        pause = (pause * 2).min(Duration::from_hours(1));
    }
}

/// Serenity identifies again every few seconds, for as long as Discord turns it away.
async fn check_identifies(api: Arc<Api>) -> Option<DiscordError> {
    let (_, remaining) = api.allowance().await.ok()?;
    (remaining < IDENTIFY_RESERVE / 2).then(|| {
        DiscordError::Fatal(format!(
            "only {remaining} IDENTIFYs are left today; stopping so that Discord does not reset the token"
        ))
    })
}
