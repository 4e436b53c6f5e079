//! What the bot does in a channel by its own permissions, and not in answer to an interaction.

use async_trait::async_trait;
use reqwest::Response;
use serde_json::json;
use serenity::{
    all as discord,
    http::{LightMethod, Request, Route},
};

use super::{
    api::{Api, json_request, read_json},
    ids::{read_channel_id, serenity_id},
    outbound::Payload,
    wire::{HistoryMessage, Id, Identified},
};
use crate::{
    chat::{AppInfo, Effect, FrontEnd, Message, NewThread, Undelivered},
    model::{ChannelId, MessageId, UserId},
};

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
