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
    api::{Api, json_request, read_json},
    error::code,
    outbound::Payload,
    wire::{HistoryMessage, Id, Identified},
};
use crate::{
    chat::{AppInfo, Effect, FrontEnd, Message, NewThread, Undelivered},
    model::{ChannelId, MessageId, UserId},
};

/// An archived thread takes no commands, so this is the longest time that Discord allows.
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
            body["nonce"] = nonce.into();
            body["enforce_nonce"] = true.into();
        }
        let route = Route::ChannelMessages {
            channel_id: serenity_id(channel.0)?,
        };
        let request = json_request(LightMethod::Post, route, &body, file);
        let response = self.send(request).await?;
        Ok(message_id(response).await)
    }

    /// Opens a thread, on the message `from` if there is one, and adds its members.
    pub(super) async fn create_thread(
        &self,
        thread: NewThread,
        from: Option<discord::MessageId>,
        kind: discord::ChannelType,
    ) -> Result<ChannelId, Undelivered> {
        let mut body = json!({ "name": thread.name, "auto_archive_duration": ARCHIVE_MINUTES });
        let channel_id = serenity_id(thread.under.0)?;
        let route = if let Some(message_id) = from {
            Route::ChannelMessageThreads {
                channel_id,
                message_id,
            }
        } else {
            body["type"] = u8::from(kind).into();
            Route::ChannelThreads { channel_id }
        };
        let request = json_request(LightMethod::Post, route, &body, None);

        let opened = match self.send(request).await {
            Ok(response) => read_channel_id(response).await?,
            Err(error) => match from {
                // A message has one thread at most, which has the message's id. So two people who
                // accept at once get the same one.
                Some(message) if error.code() == Some(code::THREAD_EXISTS) => {
                    ChannelId(message.into())
                }
                _ => return Err(error.into()),
            },
        };

        for member in thread.members {
            let route = Route::ChannelThreadMember {
                channel_id: serenity_id(opened.0)?,
                user_id: serenity_id(member.0)?,
            };
            // A failure does little harm, as their first ping adds them too.
            if let Err(error) = self.send(Request::new(route, LightMethod::Put)).await {
                tracing::warn!(%error, thread = %opened, "a player could not be added to a thread");
            }
        }
        Ok(opened)
    }

    /// Searches the channel's history after `since` for a message by `author` with this text.
    pub(super) async fn find_message(
        &self,
        channel: ChannelId,
        author: Id,
        text: &str,
        since: Id,
    ) -> Option<MessageId> {
        let route = Route::ChannelMessages {
            channel_id: serenity_id(channel.0).ok()?,
        };
        let request = Request::new(route, LightMethod::Get)
            .params(Some(vec![("after", since.get().to_string())]));
        let response = self.send(request).await.ok()?;
        let history: Vec<HistoryMessage> = read_json(response).await.ok()?;

        let found = history.into_iter().find(|posted| {
            posted.id > since
                && posted.author.as_ref().is_some_and(|user| user.id == author)
                && posted.content.trim() == text.trim()
        })?;
        Some(MessageId(found.id.get()))
    }
}

/// The id of the message that a request made. The message has arrived even if this gives `None`.
pub(super) async fn message_id(response: Response) -> Option<MessageId> {
    let message: Identified = read_json(response).await.ok()?;
    Some(MessageId(message.id.get()))
}

async fn read_channel_id(response: Response) -> Result<ChannelId, Undelivered> {
    let channel: Identified = read_json(response).await?;
    Ok(ChannelId(channel.id.get()))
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
        let request = json_request(LightMethod::Post, Route::UserMeDmChannels, &body, None);
        read_channel_id(self.send(request).await?).await
    }

    fn app_info(&self) -> Option<&AppInfo> {
        self.app_info.get()
    }

    async fn tidy(&self, channel: ChannelId, message: MessageId) {
        let Ok(channel_id) = serenity_id(channel.0) else {
            return;
        };
        let Ok(message_id) = serenity_id(message.0) else {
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

/// Serenity's ids must be above zero.
fn serenity_id<T: From<NonZeroU64>>(ours: i64) -> Result<T, Undelivered> {
    u64::try_from(ours)
        .ok()
        .and_then(NonZeroU64::new)
        .map(Into::into)
        .ok_or(Undelivered::ChannelGone)
}
