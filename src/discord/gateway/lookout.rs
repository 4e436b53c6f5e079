//! Answers what the host asks of Discord before it lets a flag fall.

use async_trait::async_trait;
use serenity::http::Route;

use super::events::EventHandler;
use crate::{
    chat::Undelivered,
    discord::{ids::serenity_id, wire},
    host::Lookout,
    model::{ChannelId, Shard},
};

#[async_trait]
impl Lookout for EventHandler {
    async fn hears(&self, shard: Shard) -> bool {
        self.hearing(shard).confirm().await
    }

    async fn is_open(&self, channel: ChannelId) -> Option<bool> {
        let route = Route::Channel {
            channel_id: serenity_id(channel.0).ok()?,
        };
        match self.api.get::<wire::ChannelNews>(route).await {
            Ok(found) => Some(!found.is_locked()),
            Err(error) => match error.into() {
                Undelivered::ChannelGone | Undelivered::ThreadLocked => Some(false),
                Undelivered::Limited(_) | Undelivered::Unavailable(_) => None,
                // Commands and buttons work even where the bot may not look.
                _ => Some(true),
            },
        }
    }
}
