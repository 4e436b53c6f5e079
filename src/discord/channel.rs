//! What the bot does in a channel by its own permissions, and not in answer to an interaction.

use async_trait::async_trait;
use serde_json::{Value, json};
use serenity::{
    all as discord,
    http::{LightMethod, Route},
};

use super::{
    Api,
    api::{code, request},
    outbound::Payload,
};
use crate::{
    chat::{Courier, Effect, Message, Undelivered},
    model::ChannelId,
};

/// The longest that Discord allows. An archived thread takes no commands.
const ARCHIVE_MINUTES: u32 = 7 * 24 * 60;

impl Api {
    pub(super) async fn post(
        &self,
        channel: ChannelId,
        message: Message,
        nonce: Option<String>,
    ) -> Result<(), Undelivered> {
        let Payload { mut body, file } = Payload::new(message, false);
        if let Some(nonce) = nonce {
            (body["nonce"], body["enforce_nonce"]) = (nonce.into(), true.into());
        }
        let route = Route::ChannelMessages { channel_id: channel_id(channel)? };
        self.send(request(LightMethod::Post, route, &body, file)).await?;
        Ok(())
    }

    /// A message has one thread at most, with the message's id, so two who accept at once get the same one.
    pub(super) async fn create_thread(
        &self,
        channel: ChannelId,
        from: Option<discord::MessageId>,
        kind: discord::ChannelType,
        name: &str,
    ) -> Result<ChannelId, Undelivered> {
        let (channel_id, mut body) =
            (channel_id(channel)?, json!({ "name": name, "auto_archive_duration": ARCHIVE_MINUTES }));
        let route = if let Some(message_id) = from {
            Route::ChannelMessageThreads { channel_id, message_id }
        } else {
            body["type"] = u8::from(kind).into();
            Route::ChannelThreads { channel_id }
        };
        let created = match (self.send(request(LightMethod::Post, route, &body, None)).await, from) {
            (Err(error), Some(message)) if error.code() == Some(code::THREAD_EXISTS) => {
                return Ok(ChannelId(message.into()));
            }
            (sent, _) => sent?.json::<Value>().await.unwrap_or_default(),
        };
        created["id"]
            .as_str()
            .and_then(|id| id.parse().ok())
            .ok_or_else(|| Undelivered::Failed("the new thread has no id".into()))
    }
}

#[async_trait]
impl Courier for Api {
    async fn deliver(&self, effect: Effect) -> Result<(), Undelivered> {
        match effect {
            Effect::Post { channel, message, nonce } => self.post(channel, message, nonce).await,
            _ => Err(Undelivered::Failed("there is no interaction to answer".into())),
        }
    }
}

fn channel_id(channel: ChannelId) -> Result<discord::ChannelId, Undelivered> {
    let id = u64::try_from(channel.0).ok().and_then(std::num::NonZeroU64::new);
    id.map(Into::into).ok_or(Undelivered::ChannelGone)
}
