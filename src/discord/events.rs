//! What the gateway tells, carried to the chat and the host.

use std::{collections::HashSet, sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::{sync::watch, time::Instant};
use tokio_util::task::TaskTracker;

use super::{api::Api, inbound, interaction::Answerer, wire};
use crate::{
    chat::Chat,
    host,
    model::{ChannelId, GuildId, Shard},
};

/// Discord tells of a deleted channel only once, so the news must outlast a database that is away.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new().with_min_delay(Duration::from_secs(1)).with_max_times(6);

pub(super) struct Events {
    pub api: Arc<Api>,
    pub chat: Arc<Chat>,
    pub connected: watch::Sender<HashSet<Shard>>,
    /// Each event has a task of its own, which a shutdown waits for.
    pub in_hand: TaskTracker,
}

#[derive(Deserialize)]
struct Packet<'a> {
    #[serde(rename = "t")]
    event: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

/// A change of servers or channels.
enum Change {
    ServersListed(wire::Ready),
    ServerPresent(wire::Identified),
    ServerGone(wire::GuildDelete),
    ChannelDeleted(wire::Identified),
}

impl Events {
    pub fn shard_connected(&self, shard: Shard) {
        tracing::info!(shard = shard.index, of = shard.count, "connected");
        self.connected.send_if_modified(|connected| connected.insert(shard));
    }

    /// Says whether it had been connected.
    pub fn shard_lost(&self, shard: Shard, close_code: Option<u16>) -> bool {
        let was_connected = self.connected.send_if_modified(|connected| connected.remove(&shard));
        if was_connected {
            tracing::warn!(shard = shard.index, close_code, "disconnected; its clocks stand still until it is back");
        }
        self.chat.host.shard_lost(shard);
        was_connected
    }

    /// Never waits, so that the socket is read without delay.
    pub fn receive(self: &Arc<Self>, shard: Shard, packet: &str) {
        let arrived = Instant::now();
        let Ok(Packet { event: Some(event), data: Some(data) }) = serde_json::from_str(packet) else { return };
        if let Err(error) = self.dispatch(shard, event, data.get(), arrived) {
            // The parser's own message would quote what a user wrote.
            tracing::error!(event, byte = error.column(), "Discord sent an event in a form that cannot be read");
        }
    }

    fn dispatch(self: &Arc<Self>, shard: Shard, event: &str, data: &str, arrived: Instant) -> serde_json::Result<()> {
        let change = match event {
            "INTERACTION_CREATE" => {
                self.in_hand.spawn(Box::pin(self.clone().answer(shard, serde_json::from_str(data)?, arrived)));
                return Ok(());
            }
            "READY" => Change::ServersListed(serde_json::from_str(data)?),
            "GUILD_CREATE" => Change::ServerPresent(serde_json::from_str(data)?),
            "GUILD_DELETE" => Change::ServerGone(serde_json::from_str(data)?),
            "CHANNEL_DELETE" | "THREAD_DELETE" => Change::ChannelDeleted(serde_json::from_str(data)?),
            _ => return Ok(()),
        };
        self.in_hand.spawn(self.clone().store_with_retries(shard, change));
        Ok(())
    }

    async fn answer(self: Arc<Self>, shard: Shard, interaction: wire::Interaction, arrived: Instant) {
        if let Some(request) = inbound::request(&interaction, shard.count) {
            Answerer::answer(&self.api, &self.chat, &interaction, &request, arrived).await;
        } else {
            tracing::warn!("an interaction of an unknown kind, or without a user or a channel, is not answered");
        }
    }

    async fn store_with_retries(self: Arc<Self>, shard: Shard, change: Change) {
        let stored = (|| self.store(shard, &change)).retry(RETRIES).notify(|fault, _| {
            tracing::error!(%fault, "a change of server or channel could not be stored; trying again");
        });
        if let Err(fault) = stored.await {
            tracing::error!(%fault, "a change of server or channel could not be stored");
        }
    }

    async fn store(&self, shard: Shard, change: &Change) -> host::Result<()> {
        let host = &self.chat.host;
        match change {
            Change::ServersListed(ready) => {
                host.servers_listed(shard, &ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect()).await
            }
            Change::ServerPresent(guild) => host.server_present(GuildId(guild.id.get())).await,
            Change::ServerGone(guild) if guild.unavailable == Some(true) => Ok(()),
            Change::ServerGone(guild) => host.server_removed(GuildId(guild.id.get())).await,
            Change::ChannelDeleted(channel) => host.channel_deleted(ChannelId(channel.id.get())).await,
        }
    }
}
