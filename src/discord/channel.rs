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
    error::code,
    ids::{read_channel_id, serenity_id},
    outbound::Payload,
    pacer::Urgency,
    wire::{HistoryMessage, Id, Identified},
};
use crate::{
    chat::{AppInfo, Effect, FrontEnd, Message, NewThread, Undelivered},
    model::{ChannelId, CommandId, MessageId, UserId},
};

impl Api {
    pub(super) async fn post(
        &self,
        channel: ChannelId,
        message: Message,
        nonce: Option<String>,
        urgency: Urgency,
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
        let response = self.send_as(request, urgency).await?;
        Ok(message_id(response).await)
    }

    /// Whether a live game's post would go with no wait to speak of.
    pub(super) fn has_room_to_post(&self, channel: ChannelId) -> bool {
        serenity_id(channel.0).is_ok_and(|channel_id| {
            let route = Route::ChannelMessages { channel_id };
            self.has_room_for(&Request::new(route, LightMethod::Post))
        })
    }

    async fn deliver_as(
        &self,
        effect: Effect,
        urgency: Urgency,
    ) -> Result<Option<MessageId>, Undelivered> {
        match effect {
            Effect::Post {
                channel,
                message,
                nonce,
            } => self.post(channel, message, nonce, urgency).await,
            _ => Err(Undelivered::Failed(
                "there is no interaction to answer".into(),
            )),
        }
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
        self.deliver_as(effect, Urgency::Live).await
    }

    async fn deliver_unhurried(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        self.deliver_as(effect, Urgency::News).await
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
    ) -> Result<(), Undelivered> {
        let route = Route::ChannelMessage {
            channel_id: serenity_id(channel.0)?,
            message_id: serenity_id(id.0)?,
        };
        let Payload { body, file } = Payload::edit(message);
        let request = json_request(LightMethod::Patch, route, &body, file);
        self.send_as(request, Urgency::News).await?;
        Ok(())
    }

    fn command_id(&self, name: &str) -> Option<CommandId> {
        self.command_ids.get()?.get(name).copied()
    }

    async fn open_thread(&self, thread: NewThread) -> Result<ChannelId, Undelivered> {
        self.create_thread(thread, None, discord::ChannelType::PublicThread)
            .await
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), Undelivered> {
        self.set_archived(thread).await
    }

    async fn open_dm(&self, with: UserId) -> Result<ChannelId, Undelivered> {
        let body = json!({ "recipient_id": with.to_string() });
        let request = json_request(LightMethod::Post, Route::UserMeDmChannels, &body, None);
        read_channel_id(self.send(request).await?).await
    }

    fn app_info(&self) -> Option<&AppInfo> {
        self.app_info.get()
    }

    async fn tidy(&self, channel: ChannelId, message: MessageId) -> Result<(), Undelivered> {
        let route = Route::ChannelMessage {
            channel_id: serenity_id(channel.0)?,
            message_id: serenity_id(message.0)?,
        };
        let deletion = Request::new(route, LightMethod::Delete);
        match self.send_as(deletion, Urgency::Tidying).await {
            Err(error) if error.code() != Some(code::UNKNOWN_MESSAGE) => Err(error.into()),
            _ => Ok(()),
        }
    }
}
