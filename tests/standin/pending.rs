//! Waiting for the bot's answer to one interaction.

use std::time::{Duration, Instant};

use super::{
    Discord, FirstResponse, Message, Place, TOKEN_PREFIX, interactions::Interaction,
    waiting::watch_for,
};

/// An interaction that was sent.
pub struct Pending {
    pub(super) discord: Discord,
    pub(super) name: String,
    pub(super) place: Place,
    pub(super) id: u64,
    pub sent: Instant,
    /// Whether its shard was connected.
    pub delivered: bool,
}

impl Pending {
    /// The first message that the user sees: the answer, the filled-in defer or the updated
    /// message. After a silent or deleted defer, it is the next follow-up or channel message.
    pub async fn reply(&self) -> Message {
        self.try_reply(self.discord.options.patience)
            .await
            .unwrap_or_else(|| self.give_up())
    }

    pub async fn try_reply(&self, limit: Duration) -> Option<Message> {
        self.watch(limit, |interaction| interaction.shown.clone())
            .await
    }

    /// Waits for the callback.
    pub async fn first_response(&self) -> FirstResponse {
        let response = self
            .watch(self.discord.options.patience, |interaction| {
                interaction.first_response
            })
            .await;
        response.unwrap_or_else(|| self.give_up())
    }

    pub fn token(&self) -> String {
        format!("{TOKEN_PREFIX}{}", self.id)
    }

    pub(super) async fn watch<T>(
        &self,
        limit: Duration,
        find: impl Fn(&Interaction) -> Option<T>,
    ) -> Option<T> {
        let shared = &self.discord.shared;
        let changes = shared.lock().channel(self.place).changed.subscribe();
        watch_for(changes, limit, || {
            find(shared.lock().interactions.get(&self.id)?)
        })
        .await
    }

    pub(super) fn give_up(&self) -> ! {
        self.discord
            .give_up(&format!("an answer to {}", self.name), Some(self.place))
    }
}
