//! Answers one interaction, inside Discord's three seconds whatever the bot is waiting for.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU8, Ordering},
    },
    time::Duration,
};

use async_trait::async_trait;
use serde_json::{Value, json};
use serenity::all::ChannelType;
use tokio::{sync::Mutex, time::sleep_until};

use super::{
    api::Api,
    error::DiscordError,
    kept::{AnswerTarget, TokenMessage},
    outbound::{EPHEMERAL, Payload, visibility_flags},
    pacer::Urgency,
    responses::{Callback, InteractionRoutes, SendResult},
    wire::{Interaction, InteractionKind},
};
use crate::{
    chat::{
        AppInfo, Chat, Effect, FrontEnd, Input, KeptMessage, Message, NewThread, Permission,
        Request, Undelivered,
    },
    model::{ChannelId, CommandId, MessageId, Room, UserId, Venue},
};

/// Leaves the other half of the three seconds to the network.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A larger file might not be uploaded inside the three seconds, so it follows a defer.
const LARGE_UPLOAD_BYTES: usize = 200 << 10;
/// Fills in a private placeholder when the answer is public. It needs no translation.
const DONE: &str = "✓";
const OVER: &str = "the interaction is over";
/// Discord's limit for an app that is on someone's account, and not on the server.
const MOST_FOLLOW_UPS: u8 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerState {
    Unanswered,
    /// A "thinking…" waits to be filled in.
    Placeholder,
    Answered,
    /// The first response failed, so the token is of no use.
    Dead {
        is_outage: bool,
    },
}

impl AnswerState {
    fn after(error: &DiscordError) -> Self {
        Self::Dead {
            is_outage: error.is_outage(),
        }
    }
}

pub(super) struct Answerer<'a> {
    api: &'a Arc<Api>,
    interaction: &'a Interaction,
    request: &'a Request,
    is_bot_absent: bool,
    /// It stays locked during each request, so that a defer cannot cross an answer.
    state: Mutex<AnswerState>,
    /// Whether everyone can see the first response, or the message whose button it answered.
    began_in_public: AtomicBool,
    follow_ups: AtomicU8,
    /// The private message that was sent or replaced last.
    last_answer: parking_lot::Mutex<Option<AnswerTarget>>,
}

impl<'a> Answerer<'a> {
    pub async fn answer(
        api: &'a Arc<Api>,
        chat: &Chat,
        interaction: &'a Interaction,
        request: &'a Request,
    ) {
        let answerer = Self {
            api,
            interaction,
            request,
            is_bot_absent: chat.is_bot_absent(request),
            state: Mutex::new(AnswerState::Unanswered),
            began_in_public: AtomicBool::new(false),
            follow_ups: AtomicU8::new(0),
            last_answer: parking_lot::Mutex::default(),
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

        // Discord needs an answer even if every message went to another channel.
        answerer.defer().await;
        let mut state = answerer.state.lock().await;
        answerer.close_placeholder(&mut state).await;
    }

    fn routes(&self) -> InteractionRoutes<'a> {
        InteractionRoutes {
            api: self.api,
            interaction: self.interaction,
        }
    }

    async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state != AnswerState::Unanswered {
            return;
        }
        let (callback, data) = match self.interaction.kind {
            InteractionKind::Typing => (Callback::Suggestions, json!({ "choices": [] })),
            InteractionKind::Press => (Callback::Silent, Value::Null),
            _ => (Callback::Placeholder, json!({ "flags": EPHEMERAL })),
        };
        let payload = Payload::bare(data);
        if let Err(error) = self.call_back(&mut state, callback, payload).await {
            tracing::warn!(%error, "an interaction could not be deferred");
        }
    }

    /// Sends the first response. Gives the id of its message, if that is public.
    async fn call_back(
        &self,
        state: &mut AnswerState,
        callback: Callback,
        payload: Payload,
    ) -> SendResult {
        let is_public = match callback {
            Callback::Message | Callback::Placeholder => payload.is_public(),
            _ => matches!(
                self.request.input,
                Input::Press {
                    on_private_message: false,
                    ..
                }
            ),
        };
        self.began_in_public.store(is_public, Ordering::Relaxed);

        let wants_id = is_public && callback == Callback::Message;
        let sent = self.routes().call_back(callback, payload, wants_id).await;
        *state = if let Err(error) = &sent {
            AnswerState::after(error)
        } else if callback == Callback::Placeholder {
            AnswerState::Placeholder
        } else {
            AnswerState::Answered
        };
        sent
    }

    async fn edit_original(&self, state: &mut AnswerState, message: Message) -> SendResult {
        let id = self.routes().edit_original(message).await?;
        *state = AnswerState::Answered;
        Ok(id)
    }

    /// Replaces the message whose button was pressed, or the first response.
    async fn update(&self, state: &mut AnswerState, message: Message) -> SendResult {
        if *state == AnswerState::Unanswered {
            if !has_large_file(&message) {
                return self
                    .call_back(state, Callback::Update, Payload::edit(message))
                    .await;
            }
            self.call_back(state, Callback::Silent, Payload::bare(Value::Null))
                .await?;
        }
        self.edit_original(state, message).await
    }

    async fn close_placeholder(&self, state: &mut AnswerState) {
        if *state == AnswerState::Placeholder
            && let Err(error) = self.edit_original(state, Message::new(DONE)).await
        {
            tracing::warn!(%error, "a placeholder could not be filled in");
            *state = AnswerState::after(&error);
        }
    }

    async fn new_message(
        &self,
        state: &mut AnswerState,
        message: Message,
        private: bool,
    ) -> SendResult {
        match state {
            // An edit notifies no one, so a message that pings cannot follow a defer.
            AnswerState::Unanswered if has_large_file(&message) && message.pings.is_empty() => {
                let flags = json!({ "flags": visibility_flags(private) });
                self.call_back(state, Callback::Placeholder, Payload::bare(flags))
                    .await?;
                self.edit_original(state, message).await
            }
            AnswerState::Unanswered => {
                self.call_back(state, Callback::Message, Payload::new(message, private))
                    .await
            }
            AnswerState::Placeholder => self.edit_original(state, message).await,
            AnswerState::Answered => self.follow_up(message, private).await,
            AnswerState::Dead { is_outage: true } => Err(DiscordError::Unreachable(OVER.into())),
            AnswerState::Dead { is_outage: false } => Err(DiscordError::Fatal(OVER.into())),
        }
    }

    async fn reply(&self, state: &mut AnswerState, message: Message) -> SendResult {
        let is_follow_up = *state == AnswerState::Answered;
        let id = self.new_message(state, message, true).await?;
        *self.last_answer.lock() = if is_follow_up {
            id.map(AnswerTarget::FollowUp)
        } else {
            Some(AnswerTarget::Original)
        };
        Ok(id)
    }

    fn keep(&self, target: AnswerTarget) -> Arc<dyn KeptMessage> {
        let arrived = self.request.arrived;
        Arc::new(TokenMessage::new(
            self.api.clone(),
            self.interaction,
            target,
            arrived,
        ))
    }

    async fn follow_up(&self, message: Message, private: bool) -> SendResult {
        if self.request.venue == Venue::AnswersOnly
            && self.follow_ups.fetch_add(1, Ordering::Relaxed) >= MOST_FOLLOW_UPS
        {
            return Err(DiscordError::Fatal(
                "an app that is not on the server has no more follow-ups".into(),
            ));
        }
        self.routes().follow_up(message, private).await
    }

    /// Posts in the interaction's own channel, as an answer where it can, since that needs no
    /// permission and counts against no limit. After a private answer, though, a follow-up would
    /// stand under "Original message was deleted", so then a channel message is tried first.
    async fn post(
        &self,
        state: &mut AnswerState,
        message: Message,
        nonce: Option<String>,
    ) -> Result<Option<MessageId>, Undelivered> {
        let channel = self.request.place.channel;
        // Until a placeholder is filled in, a follow-up would only take its place, and stay
        // private.
        self.close_placeholder(state).await;

        if *state == AnswerState::Answered
            && !self.began_in_public.load(Ordering::Relaxed)
            && self.can_post_at_once()
        {
            match self
                .api
                .post(channel, message.clone(), nonce.clone(), Urgency::Live)
                .await
            {
                Err(
                    cause @ (Undelivered::Forbidden(_)
                    | Undelivered::DmClosed
                    | Undelivered::Limited(_)),
                ) => {
                    tracing::debug!(%cause, "a message goes as a follow-up instead");
                }
                posted => return posted,
            }
        }

        let error = match self.new_message(state, message.clone(), false).await {
            Ok(id) => return Ok(id),
            Err(error) if self.can_only_answer() => return Err(error.into()),
            Err(error) => error,
        };

        // An answer has no nonce, so only the channel's history can tell whether it arrived.
        let since = self.interaction.id;
        if !matches!(state, AnswerState::Dead { .. })
            && error.leaves_doubt()
            && let Some(&bot) = self.api.bot_user.get()
            && let Some(found) = self
                .api
                .find_message(channel, bot, &message.text, since)
                .await
        {
            *state = AnswerState::Answered;
            return Ok(Some(found));
        }
        tracing::warn!(%error, "an answer goes to the channel instead");
        self.api.post(channel, message, nonce, Urgency::Live).await
    }

    fn can_only_answer(&self) -> bool {
        self.request.venue == Venue::AnswersOnly || self.is_bot_absent
    }

    fn can_post_at_once(&self) -> bool {
        if self.can_only_answer() {
            return false;
        }
        let send = match self.request.venue {
            Venue::Thread { .. } => Permission::SendMessagesInThreads,
            _ => Permission::SendMessages,
        };
        let needed = [send, Permission::ViewChannel, Permission::AttachFiles];
        let lacks_any = needed
            .iter()
            .any(|permission| self.request.missing.contains(permission));
        !lacks_any && self.api.has_room_to_post(self.request.place.channel)
    }

    /// An announcement channel takes only threads of its own kind.
    fn thread_kind(&self) -> ChannelType {
        match self.interaction.channel_type() {
            Some(ChannelType::News) => ChannelType::NewsThread,
            _ => ChannelType::PublicThread,
        }
    }
}

fn has_large_file(message: &Message) -> bool {
    message
        .file
        .as_ref()
        .is_some_and(|file| file.bytes.len() > LARGE_UPLOAD_BYTES)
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
        let sent = match effect {
            Effect::Post { message, nonce, .. } => return self.post(state, message, nonce).await,
            Effect::Reply(message) => self.reply(state, message).await,
            Effect::Update(message) => {
                *self.last_answer.lock() = Some(AnswerTarget::Original);
                self.update(state, message).await
            }
            Effect::Suggest(suggestions) if *state == AnswerState::Unanswered => {
                let choices: Value = suggestions
                    .into_iter()
                    .map(|choice| json!({ "name": choice.label, "value": choice.value }))
                    .collect();
                let payload = Payload::bare(json!({ "choices": choices }));
                self.call_back(state, Callback::Suggestions, payload).await
            }
            Effect::Dismiss if *state == AnswerState::Answered => {
                self.routes().delete_original().await
            }
            Effect::Suggest(_) | Effect::Dismiss => Ok(None),
        };
        Ok(sent?)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
    ) -> Result<(), Undelivered> {
        self.api.edit(channel, id, message).await
    }

    /// After a silent defer, the token reaches the message that holds the button.
    async fn keep_pressed(&self, expected: MessageId) -> Option<Arc<dyn KeptMessage>> {
        if self.interaction.message.as_ref()?.id.get() != expected.0 {
            return None;
        }
        self.defer().await;
        let is_deferred = *self.state.lock().await == AnswerState::Answered;
        is_deferred.then(|| self.keep(AnswerTarget::Original))
    }

    fn keep_answer(&self) -> Option<Arc<dyn KeptMessage>> {
        self.last_answer.lock().map(|target| self.keep(target))
    }

    fn command_id(&self, name: &str) -> Option<CommandId> {
        self.api.command_id(name)
    }

    async fn open_thread(&self, thread: NewThread) -> Result<ChannelId, Undelivered> {
        if thread.under != self.request.place.channel {
            return self.api.open_thread(thread).await;
        }
        let from = match &self.interaction.message {
            Some(pressed) if thread.from_pressed => Some(pressed.id.to()),
            _ => None,
        };
        self.api
            .create_thread(thread, from, self.thread_kind())
            .await
    }

    async fn open_dm(&self, with: UserId) -> Result<ChannelId, Undelivered> {
        self.api.open_dm(with).await
    }

    /// The outbox can open only ordinary threads, and not those of an announcement channel.
    fn room(&self) -> Option<Room> {
        (self.thread_kind() == ChannelType::PublicThread).then_some(Room::Threads)
    }

    fn app_info(&self) -> Option<&AppInfo> {
        self.api.app_info()
    }
}
