//! What the bot does in a channel by its own permissions, and not in answer to an interaction.

use std::num::NonZeroU64;

use async_trait::async_trait;
use reqwest::Response;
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
    chat::{Effect, FrontEnd, Message, NewThread, Undelivered},
    model::{ChannelId, MessageId, UserId},
};

/// The longest that Discord allows. An archived thread takes no commands.
const ARCHIVE_MINUTES: u32 = 7 * 24 * 60;

impl Api {
    pub(super) async fn post(
        &self,
        channel: ChannelId,
        message: Message,
        nonce: Option<String>,
    ) -> Result<Option<MessageId>, Undelivered> {
        let Payload { mut body, file } = Payload::new(message, false);
        if let Some(nonce) = nonce {
            (body["nonce"], body["enforce_nonce"]) = (nonce.into(), true.into());
        }
        let route = Route::ChannelMessages {
            channel_id: id(channel.0)?,
        };
        Ok(message_id(
            self.send(request(LightMethod::Post, route, &body, file))
                .await?,
        )
        .await)
    }

    /// A message has one thread at most, with the message's id, so two who accept at once get the same one.
    pub(super) async fn create_thread(
        &self,
        thread: NewThread,
        from: Option<discord::MessageId>,
        kind: discord::ChannelType,
    ) -> Result<ChannelId, Undelivered> {
        let mut body = json!({ "name": thread.name, "auto_archive_duration": ARCHIVE_MINUTES });
        let channel_id = id(thread.under.0)?;
        let route = if let Some(message_id) = from {
            Route::ChannelMessageThreads {
                channel_id,
                message_id,
            }
        } else {
            body["type"] = u8::from(kind).into();
            Route::ChannelThreads { channel_id }
        };
        let opened = match (
            self.send(request(LightMethod::Post, route, &body, None))
                .await,
            from,
        ) {
            (Err(error), Some(message)) if error.code() == Some(code::THREAD_EXISTS) => {
                ChannelId(message.into())
            }
            (sent, _) => ChannelId(read::<Identified>(sent?).await?.id.get()),
        };
        for member in thread.members {
            let route = Route::ChannelThreadMember {
                channel_id: id(opened.0)?,
                user_id: id(member.0)?,
            };
            // Their first ping would bring them in as well.
            if let Err(error) = self.send(Request::new(route, LightMethod::Put)).await {
                tracing::warn!(%error, thread = %opened, "a player could not be added to a thread");
            }
        }
        Ok(opened)
    }

    /// The message by `author` with this text, made after `since`, if the channel is seen to hold one.
    pub(super) async fn find(
        &self,
        channel: ChannelId,
        author: Id,
        text: &str,
        since: Id,
    ) -> Option<MessageId> {
        let history = Request::new(
            Route::ChannelMessages {
                channel_id: id(channel.0).ok()?,
            },
            LightMethod::Get,
        )
        .params(Some(vec![("after", since.get().to_string())]));
        let found = read::<Vec<Posted>>(self.send(history).await.ok()?)
            .await
            .ok()?
            .into_iter()
            .find(|posted| {
                posted.id > since
                    && posted.author.as_ref().is_some_and(|own| own.id == author)
                    && posted.content.trim() == text.trim()
            });
        found.map(|posted| MessageId(posted.id.get()))
    }
}

/// The id of the message that a request made. It has arrived even if that cannot be read.
pub(super) async fn message_id(response: Response) -> Option<MessageId> {
    read::<Identified>(response)
        .await
        .ok()
        .map(|message| MessageId(message.id.get()))
}

#[async_trait]
impl FrontEnd for Api {
    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        match effect {
            Effect::Post {
                channel,
                message,
                nonce,
            } => self.post(channel, message, nonce).await,
            _ => Err(Undelivered::Failed(
                "there is no interaction to answer".into(),
            )),
        }
    }

    async fn open_thread(&self, thread: NewThread) -> Result<ChannelId, Undelivered> {
        self.create_thread(thread, None, discord::ChannelType::PublicThread)
            .await
    }

    async fn open_dm(&self, with: UserId) -> Result<ChannelId, Undelivered> {
        let body = json!({ "recipient_id": with.to_string() });
        let opened = self
            .send(request(
                LightMethod::Post,
                Route::UserMeDmChannels,
                &body,
                None,
            ))
            .await?;
        Ok(ChannelId(read::<Identified>(opened).await?.id.get()))
    }

    fn install_link(&self) -> Option<String> {
        self.install_link.get().cloned()
    }

    async fn tidy(&self, channel: ChannelId, message: MessageId) {
        let (Ok(channel_id), Ok(message_id)) = (id(channel.0), id(message.0)) else {
            return;
        };
        let deletion = Request::new(
            Route::ChannelMessage {
                channel_id,
                message_id,
            },
            LightMethod::Delete,
        );
        if let Some(Err(error)) = self.send_if_room(deletion).await {
            tracing::debug!(%error, %channel, "an old board could not be deleted");
        }
    }
}

fn id<T: From<NonZeroU64>>(ours: i64) -> Result<T, Undelivered> {
    u64::try_from(ours)
        .ok()
        .and_then(NonZeroU64::new)
        .map(Into::into)
        .ok_or(Undelivered::ChannelGone)
}
