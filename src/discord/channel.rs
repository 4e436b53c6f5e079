//! What the bot does in a channel by its own permissions, and not in answer to an interaction.

use async_trait::async_trait;
use serde_json::json;
use serenity::{
    all as discord,
    http::{LightMethod, Request, Route},
};

use super::{
    api::{Api, read, request},
    error::code,
    outbound::Payload,
    wire::{Id, Identified, Posted},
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
        match (self.send(request(LightMethod::Post, route, &body, None)).await, from) {
            (Err(error), Some(message)) if error.code() == Some(code::THREAD_EXISTS) => Ok(ChannelId(message.into())),
            (sent, _) => Ok(ChannelId(read::<Identified>(sent?).await?.id.get())),
        }
    }

    /// Whether the channel is seen to hold a message by `author` with this text, made after `since`.
    pub(super) async fn shows(&self, channel: ChannelId, author: Id, text: &str, since: Id) -> bool {
        let Ok(channel_id) = channel_id(channel) else { return false };
        let history = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get)
            .params(Some(vec![("after", since.get().to_string())]));
        let Ok(response) = self.send(history).await else { return false };
        read::<Vec<Posted>>(response).await.unwrap_or_default().iter().any(|posted| {
            posted.id > since
                && posted.author.as_ref().is_some_and(|own| own.id == author)
                && posted.content.trim() == text.trim()
        })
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
