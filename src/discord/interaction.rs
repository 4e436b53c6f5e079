//! Answers one interaction, inside Discord's three seconds whatever the bot is waiting for.

use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};
use serenity::{
    all::{ChannelType, MessageId},
    http::{self, LightMethod, Route},
};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout},
};

use super::{
    api::{Api, request},
    error::{DiscordError, code},
    outbound::{EPHEMERAL, Payload},
    wire::{Interaction, InteractionKind},
};
use crate::{
    chat::{Chat, Courier, Effect, Message, Request, Undelivered},
    model::ChannelId,
};

/// Leaves the other half of the three seconds to the network.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(4);
/// A file of more bytes might not be up inside the three seconds, so it follows a defer.
const LARGE_UPLOAD: usize = 200 << 10;
/// Fills in a private placeholder when the answer is public. It needs no translation.
const DONE: &str = "✓";

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Placeholder = 5,
    Silent = 6,
    Update = 7,
    Suggestions = 8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A "thinking…" waits to be filled in.
    Placeholder,
    Answered,
    /// The first response failed, and the token is of no use.
    Dead,
}

pub(super) struct Answerer<'a> {
    api: &'a Api,
    interaction: &'a Interaction,
    channel: ChannelId,
    state: Mutex<State>,
}

impl<'a> Answerer<'a> {
    pub async fn answer(api: &'a Api, chat: &Chat, interaction: &'a Interaction, request: &Request, arrived: Instant) {
        let answerer = Self { api, interaction, channel: request.place.channel, state: Mutex::new(State::Unanswered) };
        let defer_when_slow = async {
            sleep_until(arrived + DEFER_AFTER).await;
            answerer.defer().await;
            std::future::pending::<()>().await;
        };
        tokio::select! {
            () = chat.handle(request, &answerer) => {}
            () = defer_when_slow => {}
        }
        // All that came of it may have gone to another channel.
        answerer.defer().await;
        answerer.close_placeholder(&mut *answerer.state.lock().await).await;
    }

    async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state != State::Unanswered {
            return;
        }
        let (callback, data) = match self.interaction.kind {
            InteractionKind::Typing => (Callback::Suggestions, json!({ "choices": [] })),
            InteractionKind::Press => (Callback::Silent, Value::Null),
            _ => (Callback::Placeholder, json!({ "flags": EPHEMERAL })),
        };
        if let Err(error) = self.call_back(&mut state, callback, Payload::bare(data)).await {
            tracing::warn!(%error, "an interaction could not be deferred");
        }
    }

    async fn call_back(&self, state: &mut State, callback: Callback, payload: Payload) -> Result<(), DiscordError> {
        let route =
            Route::InteractionResponse { interaction_id: self.interaction.id.to(), token: &self.interaction.token };
        let mut body = json!({ "type": callback as u8 });
        if !payload.body.is_null() {
            body["data"] = payload.body;
        }
        let sent = timeout(
            CALLBACK_TIMEOUT,
            self.api.send_for_interaction(request(LightMethod::Post, route, &body, payload.file)),
        )
        .await;
        if let Err(error) =
            sent.unwrap_or_else(|_| Err(DiscordError::Unreachable("the first response timed out".into())))
            && !self.arrived_despite(&error).await
        {
            *state = State::Dead;
            return Err(error);
        }
        *state = if matches!(callback, Callback::Placeholder) { State::Placeholder } else { State::Answered };
        Ok(())
    }

    /// Discord may show a first response and confirm it late or never. Only after one does the token work.
    async fn arrived_despite(&self, error: &DiscordError) -> bool {
        if !error.leaves_doubt() || self.interaction.kind == InteractionKind::Typing {
            // An earlier try, which seemed to fail, arrived.
            return error.code() == Some(code::ALREADY_ANSWERED);
        }
        let look = self.api.send_for_interaction(http::Request::new(self.original(), LightMethod::Get));
        matches!(timeout(CALLBACK_TIMEOUT, look).await, Ok(Ok(_)))
    }

    fn original(&self) -> Route<'_> {
        let (application_id, token) = (self.interaction.application_id.to(), &self.interaction.token);
        Route::WebhookOriginalInteractionResponse { application_id, token }
    }

    async fn edit_original(&self, state: &mut State, message: Message) -> Result<(), DiscordError> {
        let Payload { body, file } = Payload::edit(message);
        self.api.send_for_interaction(request(LightMethod::Patch, self.original(), &body, file)).await?;
        *state = State::Answered;
        Ok(())
    }

    async fn close_placeholder(&self, state: &mut State) {
        if *state == State::Placeholder
            && let Err(error) = self.edit_original(state, Message::new(DONE)).await
        {
            tracing::warn!(%error, "a placeholder could not be filled in");
            *state = State::Dead;
        }
    }

    async fn new_message(&self, state: &mut State, message: Message, private: bool) -> Result<(), DiscordError> {
        // Until it is filled in, a follow-up would only take its place, and stay private.
        if !private {
            self.close_placeholder(state).await;
        }
        match state {
            // An edit notifies no one.
            State::Unanswered if is_large(&message) && message.pings.is_empty() => {
                let flags = json!({ "flags": if private { EPHEMERAL } else { 0 } });
                self.call_back(state, Callback::Placeholder, Payload::bare(flags)).await?;
                self.edit_original(state, message).await
            }
            State::Unanswered => self.call_back(state, Callback::Message, Payload::new(message, private)).await,
            State::Placeholder => self.edit_original(state, message).await,
            State::Answered => {
                let (application_id, token) = (self.interaction.application_id.to(), &self.interaction.token);
                let (route, Payload { body, file }) =
                    (Route::WebhookFollowupMessages { application_id, token }, Payload::new(message, private));
                self.api.send_for_interaction(request(LightMethod::Post, route, &body, file)).await.map(drop)
            }
            State::Dead => Err(DiscordError::Unreachable("the interaction is over".into())),
        }
    }

    /// As an answer it needs no permission and counts against no limit. Failing that, it goes to the channel.
    async fn post(&self, state: &mut State, message: Message, nonce: Option<String>) -> Result<(), Undelivered> {
        let Err(error) = self.new_message(state, message.clone(), false).await else { return Ok(()) };
        // An answer has no nonce, so only the channel can tell whether one that was not confirmed is there.
        let (bot, since) = (self.interaction.application_id, self.interaction.id);
        if *state != State::Dead
            && error.leaves_doubt()
            && self.api.shows(self.channel, bot, &message.text, since).await
        {
            *state = State::Answered;
            return Ok(());
        }
        tracing::warn!(%error, "an answer goes to the channel instead");
        self.api.post(self.channel, message, nonce).await
    }

    /// The challenge whose Accept was pressed. A board's buttons start threads of their own.
    fn thread_origin(&self) -> Option<MessageId> {
        let pressed = self.interaction.message.as_ref()?;
        Chat::is_acceptance(&self.interaction.data.custom_id).then(|| pressed.id.to())
    }

    /// An announcement channel takes only threads of its own kind.
    fn thread_kind(&self) -> ChannelType {
        match self.interaction.channel.as_ref().and_then(|channel| channel.kind).map(ChannelType::from) {
            Some(ChannelType::News) => ChannelType::NewsThread,
            _ => ChannelType::PublicThread,
        }
    }
}

fn is_large(message: &Message) -> bool {
    message.file.as_ref().is_some_and(|file| file.bytes.len() > LARGE_UPLOAD)
}

#[async_trait]
impl Courier for Answerer<'_> {
    async fn deliver(&self, effect: Effect) -> Result<(), Undelivered> {
        if let Effect::Post { channel, .. } = &effect
            && *channel != self.channel
        {
            return self.api.deliver(effect).await;
        }
        let state = &mut *self.state.lock().await;
        let sent = match (effect, *state) {
            (Effect::Post { message, nonce, .. }, _) => return self.post(state, message, nonce).await,
            (Effect::Reply(message), _) => self.new_message(state, message, true).await,
            (Effect::Update(message), State::Unanswered) if is_large(&message) => {
                self.call_back(state, Callback::Silent, Payload::bare(Value::Null)).await?;
                self.edit_original(state, message).await
            }
            (Effect::Update(message), State::Unanswered) => {
                self.call_back(state, Callback::Update, Payload::edit(message)).await
            }
            (Effect::Update(message), _) => self.edit_original(state, message).await,
            (Effect::Suggest(suggestions), State::Unanswered) => {
                let choices: Value = suggestions
                    .into_iter()
                    .map(|choice| json!({ "name": choice.label, "value": choice.value }))
                    .collect();
                self.call_back(state, Callback::Suggestions, Payload::bare(json!({ "choices": choices }))).await
            }
            (Effect::Suggest(_), _) => Ok(()),
        };
        Ok(sent?)
    }

    async fn open_thread(&self, name: &str) -> Result<ChannelId, Undelivered> {
        self.api.create_thread(self.channel, self.thread_origin(), self.thread_kind(), name).await
    }
}
