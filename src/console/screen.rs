//! Prints messages, and remembers their buttons for `/press`.

use std::{
    io::{IsTerminal, Write},
    path::PathBuf,
    sync::Arc,
};

use async_trait::async_trait;
use parking_lot::Mutex;

use super::{diagram::diagram, picture::Protocol, plain::plain, shorthand::answers_to};
use crate::{
    chat::{Attachment, Button, Chat, ConsoleText, Effect, FrontEnd, Input, Message, Undelivered, Words},
    model::{MessageId, UserId},
};

pub struct Screen {
    chat: Arc<Chat>,
    folder: PathBuf,
    words: Words,
    pictures: Option<Protocol>,
    shown: Mutex<Vec<Shown>>,
}

struct Shown {
    only_for: Option<UserId>,
    buttons: Vec<Button>,
}

/// The screen, while it answers one person.
pub struct Answering<'a> {
    screen: &'a Screen,
    user: UserId,
    /// The index of the message whose button they pressed.
    pressed: Option<usize>,
}

/// A reader that has gone away, such as `head`, is no reason to stop in the middle of a turn.
pub fn print(text: &str) {
    writeln!(std::io::stdout(), "{text}").ok();
}

/// The messages with buttons that the person can see, newest first, each with its index.
fn offered_to(user: UserId, shown: &[Shown]) -> impl Iterator<Item = (usize, &Shown)> {
    let is_offered =
        move |message: &Shown| !message.buttons.is_empty() && message.only_for.is_none_or(|only| only == user);
    shown.iter().enumerate().rev().filter(move |(_, message)| is_offered(message))
}

impl Screen {
    pub fn new(chat: Arc<Chat>, folder: PathBuf, words: Words) -> Self {
        let pictures = Protocol::detect(|name| std::env::var(name).ok()).filter(|_| std::io::stdout().is_terminal());
        Self { chat, folder, words, pictures, shown: Mutex::default() }
    }

    pub const fn answering(&self, user: UserId, pressed: Option<usize>) -> Answering<'_> {
        Answering { screen: self, user, pressed }
    }

    pub fn tell(&self, text: &ConsoleText) {
        print(&text.say(self.words));
    }

    pub fn latest_buttons(&self, user: UserId) -> Vec<Button> {
        offered_to(user, &self.shown.lock()).next().map(|(_, message)| message.buttons.clone()).unwrap_or_default()
    }

    /// The newest button that answers to `label`, on the person's last so many `messages` with buttons.
    pub fn find_button(
        &self,
        user: UserId,
        label: &str,
        messages: usize,
    ) -> Result<(Input, Option<usize>), ConsoleText> {
        let shown = self.shown.lock();
        let found = offered_to(user, &shown).take(messages).find_map(|(index, message)| {
            Some((index, message, message.buttons.iter().find(|button| answers_to(button, label))?))
        });
        let (index, message, button) = found.ok_or_else(|| ConsoleText::NoButton(label.into()))?;
        Ok((Input::Press { id: button.id.clone(), on_private_message: message.only_for.is_some() }, Some(index)))
    }

    async fn show(&self, message: Message, only_for: Option<UserId>) {
        print(&plain(&message.text, &self.chat, self.words).await);
        if let Some(file) = &message.file {
            self.show_file(file);
        }
        let buttons: Vec<_> = message.rows.into_iter().flatten().filter(|button| button.enabled).collect();
        if !buttons.is_empty() {
            let labels = buttons.iter().map(|button| {
                format!("{}[{}]", button.emoji.map(|emoji| format!("{emoji} ")).unwrap_or_default(), button.label)
            });
            print(&labels.collect::<Vec<_>>().join(" "));
        }
        print("");
        self.shown.lock().push(Shown { only_for, buttons });
    }

    fn show_file(&self, file: &Attachment) {
        let protocol = self.pictures.filter(|_| file.bytes.starts_with(b"\x89PNG"));
        if let Some(picture) = protocol.and_then(|it| it.escape(&file.bytes)).or_else(|| file.board.map(diagram)) {
            print(&picture);
        }
        let path = self.folder.join(&file.name);
        self.tell(&match std::fs::write(&path, &file.bytes) {
            Ok(()) => ConsoleText::Saved(path),
            Err(error) => ConsoleText::NotSaved(path, error),
        });
    }
}

#[async_trait]
impl FrontEnd for Screen {
    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        let Effect::Post { message, .. } = effect else { return Err(Undelivered::Failed("nobody asked".into())) };
        self.show(message, None).await;
        Ok(None)
    }
}

#[async_trait]
impl FrontEnd for Answering<'_> {
    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        match effect {
            Effect::Reply(message) => self.screen.show(message, Some(self.user)).await,
            Effect::Update(message) => {
                let replaced = self.pressed.and_then(|index| {
                    let mut shown = self.screen.shown.lock();
                    let old = shown.get_mut(index)?;
                    old.buttons.clear();
                    old.only_for
                });
                self.screen.show(message, replaced).await;
            }
            Effect::Post { message, .. } => {
                let awaited = message.pings.first().copied().filter(|_| !message.pings.contains(&self.user));
                self.screen.show(message, None).await;
                if let Some(other) = awaited
                    && let Some(name) = self.screen.chat.name_of(other).await
                {
                    self.screen.tell(&ConsoleText::HandOver(name));
                }
            }
            Effect::Suggest(_) | Effect::Dismiss => {}
        }
        Ok(None)
    }
}
