//! The front end through which `chat` answers one request from a page.

use std::sync::Arc;

use async_trait::async_trait;
use tokio::sync::mpsc::UnboundedSender;

use super::site::Site;
use crate::{
    chat::{Effect, FrontEnd, Message, NewThread, Undelivered},
    host::Surface,
    model::{ChannelId, MessageId, UserId},
};

/// Why a page has made a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// The visitor has pressed a button, or made a turn.
    Press,
    /// The same, for a button of the game that the page shows.
    PressInGame,
    /// The game has changed.
    Refresh,
}

/// Says which request an answer belongs to.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    /// How many presses there had been, with this one.
    pub presses: u64,
    pub errand: Errand,
    pub asker: UserId,
}

/// A message for the page, or `None` once the request is done.
pub type PageAnswer = (Ticket, Option<Box<Message>>);

pub struct PageFrontEnd {
    pub site: Arc<Site>,
    pub ticket: Ticket,
    pub answers: UnboundedSender<PageAnswer>,
}

impl Drop for PageFrontEnd {
    fn drop(&mut self) {
        self.answers.send((self.ticket, None)).ok();
    }
}

#[async_trait]
impl FrontEnd for PageFrontEnd {
    fn surface(&self) -> Surface {
        self.site.surface
    }

    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        match effect {
            Effect::Reply(message) | Effect::Update(message) => {
                let sent = self.answers.send((self.ticket, Some(Box::new(message))));
                sent.map_err(|_| Undelivered::Failed("the page is closed".into()))?;
                Ok(None)
            }
            Effect::Post { .. } => self.site.channels.deliver(effect).await,
            Effect::Dismiss | Effect::Suggest(_) => Ok(None),
        }
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
    ) -> Result<(), Undelivered> {
        self.site.channels.edit(channel, id, message).await
    }

    async fn open_thread(&self, thread: NewThread) -> Result<ChannelId, Undelivered> {
        self.site.channels.open_thread(thread).await
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), Undelivered> {
        self.site.channels.archive_thread(thread).await
    }

    async fn open_dm(&self, with: UserId) -> Result<ChannelId, Undelivered> {
        self.site.channels.open_dm(with).await
    }
}
