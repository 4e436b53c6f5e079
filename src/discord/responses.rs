//! The requests that answer an interaction by its token. `interaction` decides which to make.

use std::time::Duration;

use reqwest::Response;
use serde_json::json;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::timeout;

use super::{
    api::{Api, json_request, read_json},
    channel::message_id,
    error::{DiscordError, code},
    outbound::Payload,
    wire::{CallbackResult, Interaction, InteractionKind},
};
use crate::{chat::Message, model::MessageId};

const CALLBACK_TIMEOUT: Duration = Duration::from_secs(4);

/// A success holds the id of the message, if that is known.
pub(super) type SendResult = Result<Option<MessageId>, DiscordError>;

/// The kinds of first response, with Discord's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Callback {
    Message = 4,
    /// Defers, and shows "thinking…" until the answer is filled in.
    Placeholder = 5,
    /// Defers a button, and shows nothing.
    Silent = 6,
    /// Edits the message that holds the button.
    Update = 7,
    Suggestions = 8,
}

#[derive(Clone, Copy)]
pub(super) struct InteractionRoutes<'a> {
    pub api: &'a Api,
    pub interaction: &'a Interaction,
}

impl<'a> InteractionRoutes<'a> {
    /// Sends the first response. With `wants_id`, asks Discord for the message that it makes.
    pub async fn call_back(
        self,
        callback: Callback,
        payload: Payload,
        wants_id: bool,
    ) -> SendResult {
        let route = Route::InteractionResponse {
            interaction_id: self.interaction.id.to(),
            token: &self.interaction.token,
        };
        let mut body = json!({ "type": callback as u8 });
        if !payload.body.is_null() {
            body["data"] = payload.body;
        }
        let mut request = json_request(LightMethod::Post, route, &body, payload.file);
        if wants_id {
            request = request.params(Some(vec![("with_response", "true".into())]));
        }

        match in_time(self.api.send_first_response(request)).await {
            Ok(response) if wants_id => {
                let result = read_json::<CallbackResult>(response).await.ok();
                Ok(result.map(|result| MessageId(result.resource.message.id.get())))
            }
            Ok(_) => Ok(None),
            // No player can use up a limit on a request that is made once for each token.
            Err(limit @ DiscordError::Limited(_)) => {
                Err(DiscordError::Unreachable(limit.to_string()))
            }
            // An earlier try, which seemed to fail, arrived.
            Err(error) if error.code() == Some(code::ALREADY_ANSWERED) => {
                if !wants_id {
                    return Ok(None);
                }
                Ok(self.find_original().await.unwrap_or_default())
            }
            Err(error) => self.check_arrival(error).await,
        }
    }

    /// Succeeds if a first response that failed with `error` arrived all the same. Discord may show
    /// one and confirm it late or never.
    async fn check_arrival(self, error: DiscordError) -> SendResult {
        if !error.leaves_doubt() || self.interaction.kind == InteractionKind::Typing {
            return Err(error);
        }
        // The token works only once a first response has arrived.
        self.find_original().await.map_err(|_| error)
    }

    async fn find_original(self) -> SendResult {
        let request = Request::new(self.original(), LightMethod::Get);
        let original = in_time(self.api.send_for_interaction(request)).await?;
        Ok(message_id(original).await)
    }

    pub async fn edit_original(self, message: Message) -> SendResult {
        let Payload { body, file } = Payload::edit(message);
        let request = json_request(LightMethod::Patch, self.original(), &body, file);
        let response = self.api.send_for_interaction(request).await?;
        Ok(message_id(response).await)
    }

    pub async fn delete_original(self) -> SendResult {
        let request = Request::new(self.original(), LightMethod::Delete);
        self.api.send_for_interaction(request).await?;
        Ok(None)
    }

    pub async fn follow_up(self, message: Message, private: bool) -> SendResult {
        let route = Route::WebhookFollowupMessages {
            application_id: self.interaction.application_id.to(),
            token: &self.interaction.token,
        };
        let Payload { body, file } = Payload::new(message, private);
        let request = json_request(LightMethod::Post, route, &body, file);
        let response = self.api.send_for_interaction(request).await?;
        Ok(message_id(response).await)
    }

    /// The first response's message or, after a silent defer, the one that holds the button.
    fn original(self) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.interaction.application_id.to(),
            token: &self.interaction.token,
        }
    }
}

async fn in_time(
    exchange: impl Future<Output = Result<Response, DiscordError>>,
) -> Result<Response, DiscordError> {
    timeout(CALLBACK_TIMEOUT, exchange)
        .await
        .map_err(|_| DiscordError::Unreachable("the first response timed out".into()))?
}
