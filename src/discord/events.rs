//! The gateway's events.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use serenity::all::{Context, Event, RawEventHandler};
use tokio_util::task::TaskTracker;

use super::{Api, inbound, interaction::Answerer};
use crate::{
    chat::Chat,
    host,
    model::{ChannelId, GuildId, Shard},
};

const NEEDED_EVENTS: [&str; 5] = ["INTERACTION_CREATE", "READY", "GUILD_DELETE", "CHANNEL_DELETE", "THREAD_DELETE"];

/// Discord tells of a deleted channel only once, so the news must outlast a database that is away.
const RETRY_SECONDS: [u64; 6] = [1, 2, 4, 8, 16, 32];

pub(super) struct Events {
    pub api: Arc<Api>,
    pub chat: Arc<Chat>,
    pub shard_count: u32,
    /// Serenity does not wait for running handlers when it shuts down.
    pub in_hand: TaskTracker,
}

#[async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let _token = self.in_hand.token();
        let (shard, mut pauses) =
            (Shard { index: context.shard_id.0, count: self.shard_count }, RETRY_SECONDS.into_iter());
        while let Err(fault) = self.carry_in(shard, &event).await {
            tracing::error!(%fault, "a change of server or channel could not be stored");
            let Some(seconds) = pauses.next() else { return };
            tokio::time::sleep(Duration::from_secs(seconds)).await;
        }
    }
}

impl Events {
    async fn carry_in(&self, shard: Shard, event: &Event) -> host::Result<()> {
        let host = &self.chat.host;
        match event {
            Event::InteractionCreate(created) => {
                if let Some(request) = inbound::request(&created.interaction, self.shard_count) {
                    Box::pin(Answerer::answer(&self.api, &self.chat, &created.interaction, &request)).await;
                }
            }
            Event::Ready(ready) => {
                host.servers_listed(shard, &ready.ready.guilds.iter().map(|guild| GuildId(guild.id.into())).collect())
                    .await?;
            }
            Event::GuildCreate(created) => host.server_present(GuildId(created.guild.id.into())).await?,
            // An unavailable server is having an outage, and has not removed the bot.
            Event::GuildDelete(deleted) if !deleted.guild.unavailable => {
                host.server_removed(GuildId(deleted.guild.id.into())).await?;
            }
            Event::ChannelDelete(deleted) => host.channel_deleted(ChannelId(deleted.channel.id.into())).await?,
            Event::ThreadDelete(deleted) => host.channel_deleted(ChannelId(deleted.thread.id.into())).await?,
            Event::Unknown(unknown) if NEEDED_EVENTS.contains(&unknown.kind.as_str()) => {
                tracing::error!(event = unknown.kind, "Discord sent an event in a form that cannot be read");
            }
            _ => {}
        }
        Ok(())
    }
}
