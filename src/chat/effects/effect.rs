//! What the bot asks of a front end, and the trait through which it asks.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;

use super::{AppInfo, Attachment, Message};
use crate::{
    host::Surface,
    model::{ChannelId, CommandId, MessageId, Room, UserId},
    rules::REMARK,
};

/// Something for a front end to do. Until an effect is painted, its message holds a figure instead
/// of a file.
#[derive(Clone, Debug)]
pub enum Effect<File = Attachment> {
    /// A new message that only the asker sees.
    Reply(Message<File>),
    /// Replaces the message whose button was pressed.
    Update(Message<File>),
    /// Takes away the private message whose button was pressed.
    Dismiss,
    /// A new public message. Attempts with the same `nonce` make only one message.
    Post {
        channel: ChannelId,
        message: Message<File>,
        nonce: Option<String>,
    },
    /// Completions for the parameter that is being typed.
    Suggest(Vec<Suggestion>),
}

impl<File> Effect<File> {
    /// The message, if it is one that only the asker sees or that they have pressed.
    pub const fn answer_mut(&mut self) -> Option<&mut Message<File>> {
        match self {
            Self::Reply(message) | Self::Update(message) => Some(message),
            _ => None,
        }
    }
}

/// A completion for a parameter. A client may send back either field, so both must mean the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Suggestion {
    /// Discord's limit on the suggestions in one answer.
    pub const MOST: usize = 25;
    /// Discord's limit on a label, in characters.
    const LONGEST_LABEL: usize = 100;

    pub fn new(value: String, remark: &str) -> Self {
        let label = format!("{value} {REMARK} {remark}");
        Self {
            label: label.chars().take(Self::LONGEST_LABEL).collect(),
            value,
        }
    }

    /// The label without its remark.
    pub fn value_of(label: &str) -> &str {
        label.split(REMARK).next().unwrap_or(label).trim()
    }
}

/// Why a front end could not carry out an effect.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undelivered {
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the thread is locked")]
    ThreadLocked,
    #[error("the server has too many active threads")]
    TooManyThreads,
    /// A permission is missing.
    #[error("not allowed: {0}")]
    Forbidden(String),
    /// The person takes no DMs from the bot, or shares no server with it.
    #[error("the DM is closed")]
    DmClosed,
    /// A rate limit, which passes after this long.
    #[error("Discord asks us to wait {} s", .0.as_secs())]
    Limited(Duration),
    /// Discord is failing, or cannot be reached.
    #[error("{0}")]
    Unavailable(String),
    #[error("{0}")]
    Failed(String),
}

impl Undelivered {
    /// Whether the cause lies with Discord. A limit does not count, as a player can use one up.
    pub const fn is_outage(&self) -> bool {
        matches!(self, Self::Unavailable(_))
    }

    pub const fn wait(&self) -> Option<Duration> {
        match self {
            Self::Limited(wait) => Some(*wait),
            _ => None,
        }
    }
}

/// A public thread for a game.
#[derive(Clone, Debug)]
pub struct NewThread {
    pub under: ChannelId,
    pub name: String,
    pub members: Vec<UserId>,
    /// Whether the thread starts from the message whose button was pressed. A message has one
    /// thread at most.
    pub from_pressed: bool,
}

/// A message that can be changed for a while after the request that it answered. That counts against
/// none of the limits that the whole bot shares.
#[async_trait]
pub trait KeptMessage: Send + Sync {
    async fn rewrite(&self, message: Message) -> Result<(), Undelivered>;

    async fn remove(&self) -> Result<(), Undelivered>;
}

/// Carries effects to people, on Discord or at the console.
#[async_trait]
pub trait FrontEnd: Send + Sync {
    /// Carries out the effect. Returns the id of a new public message, if the front end learns it.
    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered>;

    /// The same for a post that can wait until live games have been served.
    async fn deliver_unhurried(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        self.deliver(effect).await
    }

    /// Rewrites a public message, when live games leave room.
    async fn edit(
        &self,
        _channel: ChannelId,
        _id: MessageId,
        _message: Message,
    ) -> Result<(), Undelivered> {
        Err(Undelivered::Failed("this front end cannot edit".into()))
    }

    /// Keeps the public message whose button was pressed, if it is the `expected` one. Call it before
    /// anything is delivered.
    async fn keep_pressed(&self, _expected: MessageId) -> Option<Arc<dyn KeptMessage>> {
        None
    }

    /// Keeps the private message that was delivered last.
    fn keep_answer(&self) -> Option<Arc<dyn KeptMessage>> {
        None
    }

    /// The id by which a message can show this command as one to tap.
    fn command_id(&self, _name: &str) -> Option<CommandId> {
        None
    }

    async fn open_thread(&self, _thread: NewThread) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::Failed("this front end has no threads".into()))
    }

    async fn archive_thread(&self, _thread: ChannelId) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn open_dm(&self, _with: UserId) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::DmClosed)
    }

    /// Where the bot could start games of its own accord, in the place that is being answered.
    fn room(&self) -> Option<Room> {
        None
    }

    fn surface(&self) -> Surface {
        Surface::Chat
    }

    /// The console has none.
    fn app_info(&self) -> Option<&AppInfo> {
        None
    }

    /// Deletes a message that has served its purpose, when there is a request to spare.
    async fn tidy(&self, _channel: ChannelId, _message: MessageId) -> Result<(), Undelivered> {
        Ok(())
    }
}
