//! Carries the gateway's events, and the state of its shards, to the chat.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use backon::{ExponentialBuilder, Retryable};
use parking_lot::Mutex;
use serenity::all::ChannelType;
use tokio::sync::watch;
use tokio_util::task::TaskTracker;

use super::{disconnect::Disconnect, packet::Dispatch, silence::Hearing};
use crate::{
    chat::Chat,
    discord::{api::Api, inbound, interaction::Answerer, wire},
    host::PlaceNews,
    model::{ChannelId, GuildId, Language, Place, Shard},
};

/// Discord reports a deleted channel only once, so storing that must outlast a database outage.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(1))
    .with_max_times(6);

pub(super) struct EventHandler {
    pub api: Arc<Api>,
    pub chat: Arc<Chat>,
    pub connected: watch::Sender<HashSet<Shard>>,
    pub hearings: Mutex<HashMap<Shard, Arc<Hearing>>>,
    /// Each event has a task of its own, which a shutdown waits for.
    pub tasks: TaskTracker,
}

impl EventHandler {
    pub fn hearing(&self, shard: Shard) -> Arc<Hearing> {
        self.hearings.lock().entry(shard).or_default().clone()
    }

    /// Notes that the shard's connection is open, but has carried nothing for `span`.
    pub fn shard_silent(&self, shard: Shard, span: Duration) {
        let was_connected = self
            .connected
            .send_if_modified(|connected| connected.remove(&shard));
        if was_connected {
            tracing::warn!(
                shard = shard.index,
                "the gateway is silent; its clocks stand still"
            );
        }
        self.chat.shard_lost(shard, span);
    }

    pub fn shard_connected(&self, shard: Shard) {
        tracing::info!(shard = shard.index, of = shard.count, "connected");
        self.connected
            .send_if_modified(|connected| connected.insert(shard));
    }

    /// Notes that a connection ended, and says whether the shard had been connected through it.
    pub fn shard_lost(&self, shard: Shard, cause: &Disconnect) -> bool {
        let was_connected = self
            .connected
            .send_if_modified(|connected| connected.remove(&shard));
        let close_code = cause.close_code();
        if was_connected {
            tracing::warn!(
                shard = shard.index,
                close_code,
                %cause,
                "disconnected; its clocks stand still until it is back"
            );
        } else {
            tracing::warn!(shard = shard.index, close_code, %cause, "the gateway failed");
        }
        self.chat.shard_lost(shard, Duration::ZERO);
        was_connected
    }

    /// Never waits, so that the socket is read without delay.
    pub fn receive(self: &Arc<Self>, shard: Shard, event: Dispatch) {
        if let Err(error) = self.spawn_task(shard, event) {
            // The parser's own message would quote what a user wrote.
            tracing::error!(
                event = event.name,
                byte = error.column(),
                "Discord sent an event in a form that cannot be read"
            );
        }
    }

    fn spawn_task(self: &Arc<Self>, shard: Shard, event: Dispatch) -> serde_json::Result<()> {
        if event.name == "INTERACTION_CREATE" {
            let arrived = Instant::now();
            let interaction = serde_json::from_str(event.data)?;
            let answering = self.clone().answer(shard, interaction, arrived);
            self.tasks.spawn(Box::pin(answering));
        } else if event.name == "READY" {
            let ready: wire::Ready = serde_json::from_str(event.data)?;
            if let Some(user) = ready.user {
                self.api.bot_user.set(user.id).ok();
            }
            let guilds = ready.guilds.iter().map(|server| GuildId(server.id.get()));
            self.pass_on(PlaceNews::Members(shard, guilds.collect()));
        } else if let Some(news) = place_news(event)? {
            // READY has named every server that already had the bot.
            let is_new = matches!(news, PlaceNews::Joined(guild) if !self.chat.is_member_of(guild));
            self.pass_on(news);
            if is_new {
                let server = serde_json::from_str(event.data)?;
                self.tasks.spawn(self.clone().greet(server));
            }
        }
        Ok(())
    }

    fn pass_on(self: &Arc<Self>, news: PlaceNews) {
        self.chat.note_news(&news);
        self.tasks.spawn(self.clone().store_with_retries(news));
    }

    async fn answer(
        self: Arc<Self>,
        shard: Shard,
        interaction: wire::Interaction,
        arrived: Instant,
    ) {
        let bot = self.api.bot_user.get().copied();
        if let Some(request) = inbound::request(&interaction, bot, shard, arrived) {
            Answerer::answer(&self.api, &self.chat, &interaction, &request).await;
        } else {
            tracing::warn!(
                "an interaction of an unknown kind, or without a user or a channel, is not answered"
            );
        }
    }

    /// The channel that the server has for welcomes is tried first, and then its topmost ones.
    async fn greet(self: Arc<Self>, mut server: wire::NewGuild) {
        let system = server.system_channel_id;
        let text = Some(ChannelType::Text.into());
        server
            .channels
            .retain(|channel| channel.kind == text && Some(channel.id) != system);
        server.channels.sort_by_key(|channel| channel.position);
        let others = server.channels.iter().map(|channel| channel.id);
        let channels: Vec<_> = system
            .into_iter()
            .chain(others)
            .map(|id| ChannelId(id.get()))
            .collect();

        let language = Language::from_locale(&server.preferred_locale).unwrap_or_default();
        self.chat.greet(&channels, language, &*self.api).await;
    }

    async fn store_with_retries(self: Arc<Self>, news: PlaceNews) {
        let store = || self.chat.store_news(&news);
        let stored = store.retry(RETRIES).notify(|fault, _| {
            tracing::error!(
                %fault,
                "a change of server or channel could not be stored; trying again"
            );
        });
        if let Err(fault) = stored.await {
            tracing::error!(%fault, "a change of server or channel could not be stored");
        }
    }
}

/// What an event says about the bot's servers and channels, if anything.
fn place_news(event: Dispatch) -> serde_json::Result<Option<PlaceNews>> {
    let guild = |id: wire::Id| GuildId(id.get());
    let news = match event.name {
        "GUILD_CREATE" | "GUILD_DELETE" => {
            let server: wire::GuildNews = serde_json::from_str(event.data)?;
            if server.unavailable == Some(true) {
                PlaceNews::Unavailable(guild(server.id))
            } else if event.name == "GUILD_CREATE" {
                PlaceNews::Joined(guild(server.id))
            } else {
                PlaceNews::Removed(guild(server.id))
            }
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" | "THREAD_UPDATE" => {
            let channel: wire::ChannelNews = serde_json::from_str(event.data)?;
            let place = Place {
                guild: channel.guild_id.map(guild),
                channel: ChannelId(channel.id.get()),
            };
            if event.name != "THREAD_UPDATE" {
                PlaceNews::ChannelDeleted(place)
            } else if channel.is_locked() {
                PlaceNews::ThreadLocked(place)
            } else {
                return Ok(None);
            }
        }
        _ => return Ok(None),
    };
    Ok(Some(news))
}
