//! What the gateway tells, carried to the chat.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use backon::{ExponentialBuilder, Retryable};
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::sync::watch;
use tokio_util::task::TaskTracker;

use super::{api::Api, inbound, interaction::Answerer, wire};
use crate::{
    chat::Chat,
    host::PlaceNews,
    model::{ChannelId, GuildId, Place, Shard},
};

/// Discord tells of a deleted channel only once, so the news must outlast a database that is away.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(1))
    .with_max_times(6);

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

impl Events {
    pub fn shard_connected(&self, shard: Shard) {
        tracing::info!(shard = shard.index, of = shard.count, "connected");
        self.connected
            .send_if_modified(|connected| connected.insert(shard));
    }

    /// Says whether it had been connected.
    pub fn shard_lost(&self, shard: Shard, close_code: Option<u16>) -> bool {
        let was_connected = self
            .connected
            .send_if_modified(|connected| connected.remove(&shard));
        if was_connected {
            tracing::warn!(
                shard = shard.index,
                close_code,
                "disconnected; its clocks stand still until it is back"
            );
        }
        self.chat.shard_lost(shard);
        was_connected
    }

    /// Never waits, so that the socket is read without delay.
    pub fn receive(self: &Arc<Self>, shard: Shard, packet: &str) {
        let arrived = Instant::now();
        let Ok(Packet {
            event: Some(event),
            data: Some(data),
        }) = serde_json::from_str(packet)
        else {
            return;
        };
        if let Err(error) = self.dispatch(shard, event, data.get(), arrived) {
            // The parser's own message would quote what a user wrote.
            tracing::error!(
                event,
                byte = error.column(),
                "Discord sent an event in a form that cannot be read"
            );
        }
    }

    fn dispatch(
        self: &Arc<Self>,
        shard: Shard,
        event: &str,
        data: &str,
        arrived: Instant,
    ) -> serde_json::Result<()> {
        let guild = |id: wire::Id| GuildId(id.get());
        let news = match event {
            "INTERACTION_CREATE" => {
                self.in_hand.spawn(Box::pin(self.clone().answer(
                    shard,
                    serde_json::from_str(data)?,
                    arrived,
                )));
                return Ok(());
            }
            "READY" => {
                let listed = serde_json::from_str::<wire::Ready>(data)?.guilds;
                PlaceNews::Members(
                    shard,
                    listed.iter().map(|server| guild(server.id)).collect(),
                )
            }
            "GUILD_CREATE" => {
                PlaceNews::Joined(guild(serde_json::from_str::<wire::Identified>(data)?.id))
            }
            "GUILD_DELETE" => match serde_json::from_str(data)? {
                wire::GuildDelete {
                    unavailable: Some(true),
                    ..
                } => return Ok(()),
                wire::GuildDelete { id, .. } => PlaceNews::Removed(guild(id)),
            },
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let wire::ChannelDelete { id, guild_id } = serde_json::from_str(data)?;
                PlaceNews::ChannelDeleted(Place {
                    guild: guild_id.map(guild),
                    channel: ChannelId(id.get()),
                })
            }
            _ => return Ok(()),
        };
        self.chat.note_membership(&news);
        self.in_hand.spawn(self.clone().store_with_retries(news));
        Ok(())
    }

    async fn answer(
        self: Arc<Self>,
        shard: Shard,
        interaction: wire::Interaction,
        arrived: Instant,
    ) {
        if let Some(request) = inbound::request(&interaction, shard, arrived) {
            Answerer::answer(&self.api, &self.chat, &interaction, &request).await;
        } else {
            tracing::warn!(
                "an interaction of an unknown kind, or without a user or a channel, is not answered"
            );
        }
    }

    async fn store_with_retries(self: Arc<Self>, news: PlaceNews) {
        let stored = (|| self.chat.hear(&news)).retry(RETRIES).notify(|fault, _| {
            tracing::error!(%fault, "a change of server or channel could not be stored; trying again");
        });
        if let Err(fault) = stored.await {
            tracing::error!(%fault, "a change of server or channel could not be stored");
        }
    }
}
