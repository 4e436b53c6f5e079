//! Changes a message by the token of the interaction that it answered.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use async_trait::async_trait;
use serenity::http::{LightMethod, Request, Route};

use super::{
    api::{Api, json_request},
    ids::serenity_id,
    outbound::Payload,
    wire::{Id, Interaction},
};
use crate::{
    chat::{KeptMessage, Message, Undelivered},
    model::MessageId,
};

/// A token lasts 15 minutes, and using it later counts towards Discord's ban.
const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60 - 15);

/// Which of an interaction's messages is meant.
#[derive(Clone, Copy)]
pub(super) enum AnswerTarget {
    Original,
    FollowUp(MessageId),
}

pub(super) struct TokenMessage {
    api: Arc<Api>,
    application: Id,
    token: String,
    target: AnswerTarget,
    expires: Instant,
}

impl TokenMessage {
    pub fn new(
        api: Arc<Api>,
        interaction: &Interaction,
        target: AnswerTarget,
        arrived: Instant,
    ) -> Self {
        Self {
            api,
            application: interaction.application_id,
            token: interaction.token.clone(),
            target,
            expires: arrived + TOKEN_LIFETIME,
        }
    }

    fn route(&self) -> Result<Route<'_>, Undelivered> {
        if Instant::now() >= self.expires {
            return Err(Undelivered::Failed("the token has expired".into()));
        }
        let application_id = self.application.to();
        let token = &self.token;
        Ok(match self.target {
            AnswerTarget::Original => Route::WebhookOriginalInteractionResponse {
                application_id,
                token,
            },
            AnswerTarget::FollowUp(message) => Route::WebhookFollowupMessage {
                application_id,
                token,
                message_id: serenity_id(message.0)?,
            },
        })
    }
}

#[async_trait]
impl KeptMessage for TokenMessage {
    async fn rewrite(&self, message: Message) -> Result<(), Undelivered> {
        let Payload { body, file } = Payload::edit(message);
        let request = json_request(LightMethod::Patch, self.route()?, &body, file);
        self.api.send_for_interaction(request).await?;
        Ok(())
    }

    async fn remove(&self) -> Result<(), Undelivered> {
        let request = Request::new(self.route()?, LightMethod::Delete);
        self.api.send_for_interaction(request).await?;
        Ok(())
    }
}
