//! Looking at what the bot has said, and waiting for it without polling.

use std::time::Duration;

use tokio::sync::watch;

use super::{Discord, Mark, Message, Place, Thread, ids::snowflake};

/// Asks `found` after every change, until it gives something or `limit` has passed.
pub(super) async fn watch_for<T>(
    mut changes: watch::Receiver<()>,
    limit: Duration,
    mut found: impl FnMut() -> Option<T>,
) -> Option<T> {
    let search = async {
        loop {
            if let Some(found) = found() {
                return found;
            }
            changes.changed().await.unwrap();
        }
    };
    tokio::time::timeout(limit, search).await.ok()
}

impl Discord {
    /// The present moment, to tell later messages from earlier ones.
    #[expect(clippy::unused_self, reason = "it reads as a question to Discord")]
    pub fn mark(&self) -> Mark {
        Mark(snowflake())
    }

    /// The public messages that were posted in `place`, deleted ones too, oldest first.
    pub fn posted(&self, place: Place) -> Vec<Message> {
        self.shared
            .lock()
            .channel(place)
            .posted()
            .cloned()
            .collect()
    }

    /// The public messages that still stand in `place`, oldest first.
    pub fn standing(&self, place: Place) -> Vec<Message> {
        self.shared
            .lock()
            .channel(place)
            .standing()
            .cloned()
            .collect()
    }

    /// Every message anywhere, private and deleted ones and placeholders too, oldest first.
    pub fn all_messages(&self) -> Vec<Message> {
        let world = self.shared.lock();
        let mut messages: Vec<_> = world
            .channels
            .values()
            .flat_map(|channel| &channel.messages)
            .cloned()
            .collect();
        messages.sort_by_key(|message| message.id);
        messages
    }

    /// The message as it stands now, unless it was deleted.
    pub fn current(&self, message: &Message) -> Option<Message> {
        self.shared
            .lock()
            .channel(message.place)
            .message(message.id)
            .cloned()
    }

    /// The threads under `parent`, oldest first.
    pub fn threads(&self, parent: Place) -> Vec<Thread> {
        let world = self.shared.lock();
        let all = world
            .channels
            .values()
            .filter_map(|channel| channel.thread.as_ref());
        let mut threads: Vec<_> = all
            .filter(|thread| thread.parent == parent)
            .cloned()
            .collect();
        threads.sort_by_key(|thread| thread.place.channel);
        threads
    }

    /// Waits until `found` gives something. It is asked again after every request and every gateway
    /// packet.
    pub async fn until<T>(&self, what: &str, found: impl FnMut() -> Option<T>) -> T {
        let changes = self.shared.lock().changed.subscribe();
        watch_for(changes, self.options.patience, found)
            .await
            .unwrap_or_else(|| self.give_up(what, None))
    }

    /// Waits for the first message in `place` after `since` that is `wanted`, even if it is private
    /// or deleted. `wanted` runs under the stand-in's lock, so it must not call back.
    pub async fn message_after(
        &self,
        place: Place,
        since: Mark,
        wanted: impl Fn(&Message) -> bool,
    ) -> Message {
        let found = self
            .try_message_after(place, since, self.options.patience, wanted)
            .await;
        found.unwrap_or_else(|| self.give_up("a message", Some(place)))
    }

    /// As [`message_after`](Self::message_after), but gives up quietly after `limit`.
    pub async fn try_message_after(
        &self,
        place: Place,
        since: Mark,
        limit: Duration,
        wanted: impl Fn(&Message) -> bool,
    ) -> Option<Message> {
        let changes = self.shared.lock().channel(place).changed.subscribe();
        let find = || {
            let mut world = self.shared.lock();
            let mut messages = world.channel(place).messages.iter();
            messages
                .find(|message| message.is_after(since) && !message.loading && wanted(message))
                .cloned()
        };
        watch_for(changes, limit, find).await
    }

    /// Waits until the message has been edited again.
    pub async fn edited(&self, message: &Message) -> Message {
        let is_edited = |now: &Message| now.id == message.id && now.edits > message.edits;
        self.message_after(message.place, Mark::START, is_edited)
            .await
    }

    /// Waits for a new public message with a picture, be it an answer, a follow-up or a channel
    /// message.
    pub async fn board_after(&self, place: Place, since: Mark) -> Message {
        self.message_after(place, since, |message| {
            !message.is_private() && message.png().is_some()
        })
        .await
    }

    /// Fails the test, and shows the last messages and the faults.
    pub(super) fn give_up(&self, what: &str, place: Option<Place>) -> ! {
        let messages = self.all_messages().into_iter().rev();
        let here = messages.filter(|message| place.is_none_or(|place| place == message.place));
        let last: Vec<_> = here.take(3).map(|message| message.text()).collect();
        let faults = self.shared.lock().faults.clone();
        panic!(
            "waited in vain for {what}\n\
             last messages, newest first: {last:#?}\n\
             faults: {faults:#?}"
        )
    }
}
