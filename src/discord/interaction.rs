//! Answers one interaction, inside Discord's three seconds whatever the bot is waiting for.

use std::{
    sync::atomic::{AtomicBool, AtomicU8, Ordering},
    time::Duration,
};

use async_trait::async_trait;
use serde_json::{Value, json};
use serenity::{
    all::ChannelType,
    http::{self, LightMethod, Route},
};
use tokio::{
    sync::Mutex,
    time::{sleep_until, timeout},
};

use super::{
    api::{Api, read, request},
    channel::message_id,
    error::{DiscordError, code},
    outbound::{EPHEMERAL, Payload},
    wire::{CallbackResult, Interaction, InteractionKind},
};
use crate::{
    chat::{Chat, Effect, FrontEnd, Input, Message, NewThread, Permission, Request, Undelivered},
    model::{ChannelId, MessageId, Room, UserId, Venue},
};

/// Leaves the other half of the three seconds to the network.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(4);
/// A file of more bytes might not be up inside the three seconds, so it follows a defer.
const LARGE_UPLOAD: usize = 200 << 10;
/// Fills in a private placeholder when the answer is public. It needs no translation.
const DONE: &str = "✓";

/// For an app that is on someone's account, and not on the server.
const MOST_FOLLOW_UPS: u8 = 5;

/// With the id of the message, if it is known.
type Sent = Result<Option<MessageId>, DiscordError>;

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
    request: &'a Request,
    state: Mutex<State>,
    /// Everyone can see the first response, or the message whose button it answered.
    began_in_public: AtomicBool,
    follow_ups: AtomicU8,
}

impl<'a> Answerer<'a> {
    pub async fn answer(
        api: &'a Api,
        chat: &Chat,
        interaction: &'a Interaction,
        request: &'a Request,
    ) {
        let (state, began_in_public, follow_ups) =
            (Mutex::new(State::Unanswered), false.into(), 0.into());
        let answerer = Self {
            api,
            interaction,
            request,
            state,
            began_in_public,
            follow_ups,
        };
        let defer_when_slow = async {
            sleep_until((request.arrived + DEFER_AFTER).into()).await;
            answerer.defer().await;
            std::future::pending::<()>().await;
        };
        tokio::select! {
            () = chat.handle(request, &answerer) => {}
            () = defer_when_slow => {}
        }
        // All that came of it may have gone to another channel.
        answerer.defer().await;
        answerer
            .close_placeholder(&mut *answerer.state.lock().await)
            .await;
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
        if let Err(error) = self
            .call_back(&mut state, callback, Payload::bare(data))
            .await
        {
            tracing::warn!(%error, "an interaction could not be deferred");
        }
    }

    /// Returns the id of the public message that it makes.
    async fn call_back(&self, state: &mut State, callback: Callback, payload: Payload) -> Sent {
        let route = Route::InteractionResponse {
            interaction_id: self.interaction.id.to(),
            token: &self.interaction.token,
        };
        let is_public = match callback {
            Callback::Message | Callback::Placeholder => payload.body["flags"]
                .as_u64()
                .is_some_and(|flags| flags & EPHEMERAL == 0),
            _ => matches!(
                self.request.input,
                Input::Press {
                    on_private_message: false,
                    ..
                }
            ),
        };
        self.began_in_public.store(is_public, Ordering::Relaxed);
        let mut body = json!({ "type": callback as u8 });
        if !payload.body.is_null() {
            body["data"] = payload.body;
        }
        let wants_id = is_public && matches!(callback, Callback::Message);
        let callback_request = request(LightMethod::Post, route, &body, payload.file)
            .params(wants_id.then(|| vec![("with_response", "true".into())]));
        let sent = timeout(
            CALLBACK_TIMEOUT,
            self.api.send_for_interaction(callback_request),
        )
        .await;
        let made = match sent.unwrap_or_else(|_| {
            Err(DiscordError::Unreachable(
                "the first response timed out".into(),
            ))
        }) {
            Ok(response) if wants_id => read::<CallbackResult>(response)
                .await
                .ok()
                .map(|result| MessageId(result.resource.message.id.get())),
            Ok(_) => None,
            Err(error) => self
                .arrived_despite(error)
                .await
                .inspect_err(|_| *state = State::Dead)?,
        };
        *state = if matches!(callback, Callback::Placeholder) {
            State::Placeholder
        } else {
            State::Answered
        };
        Ok(made)
    }

    /// Discord may show a first response and confirm it late or never. Only after one does the token work.
    async fn arrived_despite(&self, error: DiscordError) -> Sent {
        if !error.leaves_doubt() || self.interaction.kind == InteractionKind::Typing {
            // An earlier try, which seemed to fail, arrived.
            return if error.code() == Some(code::ALREADY_ANSWERED) {
                Ok(None)
            } else {
                Err(error)
            };
        }
        let look = self
            .api
            .send_for_interaction(http::Request::new(self.original(), LightMethod::Get));
        match timeout(CALLBACK_TIMEOUT, look).await {
            Ok(Ok(original)) => Ok(message_id(original).await),
            _ => Err(error),
        }
    }

    fn original(&self) -> Route<'_> {
        let (application_id, token) = (
            self.interaction.application_id.to(),
            &self.interaction.token,
        );
        Route::WebhookOriginalInteractionResponse {
            application_id,
            token,
        }
    }

    async fn edit_original(&self, state: &mut State, message: Message) -> Sent {
        let Payload { body, file } = Payload::edit(message);
        let edited = self
            .api
            .send_for_interaction(request(LightMethod::Patch, self.original(), &body, file))
            .await?;
        *state = State::Answered;
        Ok(message_id(edited).await)
    }

    async fn close_placeholder(&self, state: &mut State) {
        if *state == State::Placeholder
            && let Err(error) = self.edit_original(state, Message::new(DONE)).await
        {
            tracing::warn!(%error, "a placeholder could not be filled in");
            *state = State::Dead;
        }
    }

    async fn new_message(&self, state: &mut State, message: Message, private: bool) -> Sent {
        match state {
            // An edit notifies no one.
            State::Unanswered if is_large(&message) && message.pings.is_empty() => {
                let flags = json!({ "flags": if private { EPHEMERAL } else { 0 } });
                self.call_back(state, Callback::Placeholder, Payload::bare(flags))
                    .await?;
                self.edit_original(state, message).await
            }
            State::Unanswered => {
                self.call_back(state, Callback::Message, Payload::new(message, private))
                    .await
            }
            State::Placeholder => self.edit_original(state, message).await,
            State::Answered => self.follow_up(message, private).await,
            State::Dead => Err(DiscordError::Unreachable("the interaction is over".into())),
        }
    }

    async fn follow_up(&self, message: Message, private: bool) -> Sent {
        if self.request.venue == Venue::AnswersOnly
            && self.follow_ups.fetch_add(1, Ordering::Relaxed) >= MOST_FOLLOW_UPS
        {
            return Err(DiscordError::Fatal(
                "an app that is not on the server has no more follow-ups".into(),
            ));
        }
        let (application_id, token) = (
            self.interaction.application_id.to(),
            &self.interaction.token,
        );
        let (route, Payload { body, file }) = (
            Route::WebhookFollowupMessages {
                application_id,
                token,
            },
            Payload::new(message, private),
        );
        Ok(message_id(
            self.api
                .send_for_interaction(request(LightMethod::Post, route, &body, file))
                .await?,
        )
        .await)
    }

    /// As an answer it needs no permission and counts against no limit. But after a private answer it would stand under
    /// "Original message was deleted", so then the channel comes first.
    async fn post(
        &self,
        state: &mut State,
        message: Message,
        nonce: Option<String>,
    ) -> Result<Option<MessageId>, Undelivered> {
        let (channel, only_answers) = (
            self.request.place.channel,
            self.request.venue == Venue::AnswersOnly,
        );
        // Until it is filled in, a follow-up would only take its place, and stay private.
        self.close_placeholder(state).await;
        if *state == State::Answered
            && !self.began_in_public.load(Ordering::Relaxed)
            && self.can_post_at_once()
        {
            match self.api.post(channel, message.clone(), nonce.clone()).await {
                Err(Undelivered::Forbidden(cause)) => {
                    tracing::debug!(cause, "a message goes as a follow-up instead");
                }
                posted => return posted,
            }
        }
        let error = match self.new_message(state, message.clone(), false).await {
            Err(error) if !only_answers => error,
            sent => return Ok(sent?),
        };
        // An answer has no nonce, so only the channel can tell whether one that was not confirmed is there.
        let (bot, since) = (self.interaction.application_id, self.interaction.id);
        if *state != State::Dead
            && error.leaves_doubt()
            && let Some(found) = self.api.find(channel, bot, &message.text, since).await
        {
            *state = State::Answered;
            return Ok(Some(found));
        }
        tracing::warn!(%error, "an answer goes to the channel instead");
        self.api.post(channel, message, nonce).await
    }

    fn can_post_at_once(&self) -> bool {
        let send = match self.request.venue {
            Venue::AnswersOnly => return false,
            Venue::Thread { .. } => Permission::SendMessagesInThreads,
            _ => Permission::SendMessages,
        };
        let needed = [send, Permission::ViewChannel, Permission::AttachFiles];
        !needed
            .iter()
            .any(|permission| self.request.missing.contains(permission))
            && !self.api.pace.is_short()
    }

    /// An announcement channel takes only threads of its own kind.
    fn thread_kind(&self) -> ChannelType {
        match self
            .interaction
            .channel
            .as_ref()
            .and_then(|channel| channel.kind)
            .map(ChannelType::from)
        {
            Some(ChannelType::News) => ChannelType::NewsThread,
            _ => ChannelType::PublicThread,
        }
    }
}

fn is_large(message: &Message) -> bool {
    message
        .file
        .as_ref()
        .is_some_and(|file| file.bytes.len() > LARGE_UPLOAD)
}

#[async_trait]
impl FrontEnd for Answerer<'_> {
    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        if let Effect::Post { channel, .. } = &effect
            && *channel != self.request.place.channel
        {
            return self.api.deliver(effect).await;
        }
        let state = &mut *self.state.lock().await;
        let sent = match (effect, *state) {
            (Effect::Post { message, nonce, .. }, _) => {
                return self.post(state, message, nonce).await;
            }
            (Effect::Reply(message), _) => self.new_message(state, message, true).await,
            (Effect::Update(message), State::Unanswered) if is_large(&message) => {
                self.call_back(state, Callback::Silent, Payload::bare(Value::Null))
                    .await?;
                self.edit_original(state, message).await
            }
            (Effect::Update(message), State::Unanswered) => {
                self.call_back(state, Callback::Update, Payload::edit(message))
                    .await
            }
            (Effect::Update(message), _) => self.edit_original(state, message).await,
            (Effect::Suggest(suggestions), State::Unanswered) => {
                let choices: Value = suggestions
                    .into_iter()
                    .map(|choice| json!({ "name": choice.label, "value": choice.value }))
                    .collect();
                self.call_back(
                    state,
                    Callback::Suggestions,
                    Payload::bare(json!({ "choices": choices })),
                )
                .await
            }
            (Effect::Dismiss, State::Answered) => self
                .api
                .send_for_interaction(http::Request::new(self.original(), LightMethod::Delete))
                .await
                .map(|_| None),
            (Effect::Suggest(_) | Effect::Dismiss, _) => Ok(None),
        };
        Ok(sent?)
    }

    async fn open_thread(&self, thread: NewThread) -> Result<ChannelId, Undelivered> {
        if thread.under != self.request.place.channel {
            return self.api.open_thread(thread).await;
        }
        let pressed = self
            .interaction
            .message
            .as_ref()
            .filter(|_| thread.from_pressed);
        self.api
            .create_thread(
                thread,
                pressed.map(|message| message.id.to()),
                self.thread_kind(),
            )
            .await
    }

    async fn open_dm(&self, with: UserId) -> Result<ChannelId, Undelivered> {
        self.api.open_dm(with).await
    }

    /// The outbox opens ordinary threads alone.
    fn room(&self) -> Option<Room> {
        (self.thread_kind() == ChannelType::PublicThread).then_some(Room::Threads)
    }

    fn install_link(&self) -> Option<String> {
        self.api.install_link()
    }
}
