//! Prints messages, and remembers their buttons for `/press`.

use std::{
    io::{IsTerminal, Write},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use async_trait::async_trait;
use parking_lot::Mutex;

use super::{
    diagram::diagram,
    picture::Protocol,
    plain::plain,
    shorthand::{answers_to, is_exercise},
};
use crate::{
    chat::{
        Attachment, Button, Chat, ConsoleText, Effect, FrontEnd, Input, Message, Undelivered, Words,
    },
    model::{MessageId, Room, UserId},
    render::Scene,
    rules::Position,
};

pub struct Screen {
    chat: Arc<Chat>,
    folder: PathBuf,
    words: Words,
    pictures: Option<Protocol>,
    shown: Mutex<Vec<Shown>>,
    /// The stones of the board that was drawn last.
    drawn: Mutex<Option<Position>>,
    has_named_board_file: AtomicBool,
}

struct Shown {
    only_for: Option<UserId>,
    buttons: Vec<Button>,
}

impl Shown {
    const fn press(&self, id: String) -> Input {
        Input::Press {
            id,
            on_private_message: self.only_for.is_some(),
        }
    }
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
    let is_offered = move |message: &Shown| {
        !message.buttons.is_empty() && message.only_for.is_none_or(|only| only == user)
    };
    shown
        .iter()
        .enumerate()
        .rev()
        .filter(move |(_, message)| is_offered(message))
}

impl Screen {
    pub fn new(chat: Arc<Chat>, folder: PathBuf, words: Words) -> Self {
        let pictures = Protocol::detect(|name| std::env::var(name).ok())
            .filter(|_| std::io::stdout().is_terminal());
        Self {
            chat,
            folder,
            words,
            pictures,
            shown: Mutex::default(),
            drawn: Mutex::default(),
            has_named_board_file: AtomicBool::new(false),
        }
    }

    pub const fn answering(&self, user: UserId, pressed: Option<usize>) -> Answering<'_> {
        Answering {
            screen: self,
            user,
            pressed,
        }
    }

    pub fn tell(&self, text: &ConsoleText) {
        print(&text.say(self.words));
    }

    pub fn latest_buttons(&self, user: UserId) -> Vec<Button> {
        offered_to(user, &self.shown.lock())
            .next()
            .map(|(_, message)| message.buttons.clone())
            .unwrap_or_default()
    }

    /// The newest button that answers to `label`.
    pub fn find_button(
        &self,
        user: UserId,
        label: &str,
    ) -> Result<(Input, Option<usize>), ConsoleText> {
        let shown = self.shown.lock();
        let found = offered_to(user, &shown).find_map(|(index, message)| {
            let button = message
                .buttons
                .iter()
                .find(|button| answers_to(button, label))?;
            Some((message.press(button.id.clone()), Some(index)))
        });
        found.ok_or_else(|| ConsoleText::NoButton(label.into()))
    }

    pub fn press_on_latest(&self, user: UserId, id: String) -> Option<(Input, Option<usize>)> {
        offered_to(user, &self.shown.lock())
            .next()
            .map(|(index, message)| (message.press(id), Some(index)))
    }

    /// Takes away the buttons of the person's lessons and puzzles, so that what they type is for their game again.
    pub fn put_aside(&self, user: UserId) {
        for message in self
            .shown
            .lock()
            .iter_mut()
            .filter(|message| message.only_for == Some(user))
        {
            if is_exercise(&message.buttons) {
                message.buttons.clear();
            }
        }
        self.tell(&ConsoleText::LeftExercise);
    }

    /// The next board is drawn, even if it has not changed.
    pub fn forget_board(&self) {
        *self.drawn.lock() = None;
    }

    /// A pad that opens under its board would only repeat it.
    fn is_news(&self, scene: &Scene) -> bool {
        self.drawn.lock().replace(scene.shown()) != Some(scene.shown())
            || scene.suggestion.is_some()
    }

    async fn show(&self, message: Message, only_for: Option<UserId>) {
        // The text board's grid comes last, and the diagram stands for it.
        let has_board = message
            .file
            .as_ref()
            .is_some_and(|file| file.board.is_some());
        let text = message
            .text
            .split_once("\n```")
            .filter(|_| has_board)
            .map_or(&*message.text, |(words, _)| words);
        print(&plain(text, &self.chat, self.words).await);
        if let Some(file) = &message.file {
            self.show_file(file);
        }
        let mut buttons = Vec::new();
        for mut row in message.rows {
            row.retain(|button| button.enabled);
            let labels = row.iter().map(|button| {
                format!(
                    "{}[{}]",
                    button
                        .emoji
                        .map(|emoji| format!("{emoji} "))
                        .unwrap_or_default(),
                    button.label
                )
            });
            if !row.is_empty() {
                print(&labels.collect::<Vec<_>>().join(" "));
            }
            buttons.extend(row);
        }
        print("");
        self.shown.lock().push(Shown { only_for, buttons });
    }

    fn show_file(&self, file: &Attachment) {
        let board = file.board.as_deref();
        if board.is_none_or(|scene| self.is_news(scene)) {
            let protocol = self.pictures.filter(|_| file.bytes.starts_with(b"\x89PNG"));
            let picture = protocol.and_then(|it| it.escape(&file.bytes));
            if let Some(picture) = picture.or_else(|| board.map(|scene| diagram(scene, self.words)))
            {
                print(&picture);
            }
        }
        let path = self.folder.join(&file.name);
        match std::fs::write(&path, &file.bytes) {
            // Every board goes to the same file.
            Ok(())
                if file.name == "board.png"
                    && self.has_named_board_file.swap(true, Ordering::Relaxed) => {}
            Ok(()) => self.tell(&ConsoleText::Saved(path)),
            Err(error) => self.tell(&ConsoleText::NotSaved(path, error)),
        }
    }
}

#[async_trait]
impl FrontEnd for Screen {
    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        let Effect::Post { message, .. } = effect else {
            return Err(Undelivered::Failed("nobody asked".into()));
        };
        self.show(message, None).await;
        Ok(None)
    }
}

#[async_trait]
impl FrontEnd for Answering<'_> {
    fn room(&self) -> Option<Room> {
        Some(Room::OneTable)
    }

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
                let awaited = message
                    .pings
                    .first()
                    .copied()
                    .filter(|_| !message.pings.contains(&self.user));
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
