use async_trait::async_trait;

use super::{Attachment, Message};
use crate::{
    model::{ChannelId, MessageId, Room, UserId},
    rules::REMARK,
};

/// What a front end carries out. Until it is painted, a message holds a figure instead of a file.
#[derive(Clone, Debug)]
pub enum Effect<File = Attachment> {
    /// A new message that only the asker sees.
    Reply(Message<File>),
    /// Replaces the message whose button was pressed.
    Update(Message<File>),
    /// Takes away the private message whose button was pressed.
    Dismiss,
    /// A new public message. Tries with the same `nonce` are one message.
    Post {
        channel: ChannelId,
        message: Message<File>,
        nonce: Option<String>,
    },
    Suggest(Vec<Suggestion>),
}

/// A client may send either field, so both must mean the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Suggestion {
    pub const MOST: usize = 25;
    const LONGEST: usize = 100;

    pub fn new(value: String, remark: &str) -> Self {
        Self {
            label: format!("{value} {REMARK} {remark}")
                .chars()
                .take(Self::LONGEST)
                .collect(),
            value,
        }
    }

    pub fn value_of(label: &str) -> &str {
        label.split(REMARK).next().unwrap_or(label).trim()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undelivered {
    #[error("the channel is gone")]
    ChannelGone,
    /// A missing permission, or a locked thread.
    #[error("not allowed: {0}")]
    Forbidden(String),
    #[error("{0}")]
    Failed(String),
}

/// A public thread for a game.
#[derive(Clone, Debug)]
pub struct NewThread {
    pub under: ChannelId,
    pub name: String,
    pub members: Vec<UserId>,
    /// Whether it grows from the message whose button was pressed. A message has one thread at most.
    pub from_pressed: bool,
}

/// The one thing that a front end implements.
#[async_trait]
pub trait FrontEnd: Send + Sync {
    /// Returns the id of a new public message, where it learns it.
    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered>;

    async fn open_thread(&self, _thread: NewThread) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::Failed("this front end has no threads".into()))
    }

    async fn open_dm(&self, _with: UserId) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::Forbidden("this front end has no DMs".into()))
    }

    /// Where games could begin unasked, under the place that is being answered.
    fn room(&self) -> Option<Room> {
        None
    }

    /// Where a person can add the app to their own account, if they can.
    fn install_link(&self) -> Option<String> {
        None
    }

    /// Deletes a message that has served its purpose, if there are requests to spare.
    async fn tidy(&self, _channel: ChannelId, _message: MessageId) {}
}
