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
    host::Surface,
    model::{MessageId, Room, UserId},
    render::Scene,
    rules::Position,
    store::make_private,
};

const PNG_SIGNATURE: &[u8] = b"\x89PNG";

pub struct Screen {
    chat: Arc<Chat>,
    folder: PathBuf,
    words: Words,
    /// How the terminal shows pictures, if it can.
    pictures: Option<Protocol>,
    /// Every message so far, oldest first.
    shown: Mutex<Vec<ShownMessage>>,
    /// The position on the board that was drawn last.
    drawn: Mutex<Option<Position>>,
    has_named_board_file: AtomicBool,
}

struct ShownMessage {
    /// The reader of a private message.
    only_for: Option<UserId>,
    buttons: Vec<Button>,
}

impl ShownMessage {
    const fn press(&self, id: String) -> Input {
        Input::Press {
            id,
            on_private_message: self.only_for.is_some(),
            person: None,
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

/// Prints a line and ignores errors. A reader that has gone away, such as `head`, is no reason to
/// stop in the middle of a turn.
pub fn print(text: &str) {
    writeln!(std::io::stdout(), "{text}").ok();
}

/// The messages with buttons that the person can see, newest first, each with its index.
fn offered_to(
    user: UserId,
    shown: &[ShownMessage],
) -> impl Iterator<Item = (usize, &ShownMessage)> {
    let newest_first = shown.iter().enumerate().rev();
    newest_first.filter(move |(_, message)| {
        !message.buttons.is_empty() && message.only_for.is_none_or(|reader| reader == user)
    })
}

/// The message's text. If it has a board, the grid that ends a text board is left out, as the
/// diagram stands for it.
fn text_without_grid(message: &Message) -> &str {
    let has_board = message
        .file
        .as_ref()
        .is_some_and(|file| file.board.is_some());
    match message.text.split_once("\n```") {
        Some((before_grid, _)) if has_board => before_grid,
        _ => &message.text,
    }
}

fn print_buttons(row: &[Button]) {
    let mut labels = Vec::new();
    for button in row {
        labels.push(match button.emoji {
            Some(emoji) => format!("{emoji} [{}]", button.label),
            None => format!("[{}]", button.label),
        });
    }
    print(&labels.join(" "));
}

impl Screen {
    pub fn new(chat: Arc<Chat>, folder: PathBuf, words: Words) -> Self {
        make_private(&folder);
        let pictures = if std::io::stdout().is_terminal() {
            Protocol::detect(|name| std::env::var(name).ok())
        } else {
            None
        };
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

    /// A press of the newest button that answers to `label`, with the index of its message.
    pub fn press_labelled(&self, user: UserId, label: &str) -> Option<(Input, usize)> {
        let shown = self.shown.lock();
        offered_to(user, &shown).find_map(|(index, message)| {
            let button = message
                .buttons
                .iter()
                .find(|button| answers_to(button, label))?;
            Some((message.press(button.id.clone()), index))
        })
    }

    /// A press of `id` on the newest message that has buttons, with the index of that message.
    pub fn press_on_latest(&self, user: UserId, id: String) -> Option<(Input, usize)> {
        let shown = self.shown.lock();
        let (index, message) = offered_to(user, &shown).next()?;
        Some((message.press(id), index))
    }

    /// Takes away the buttons of the person's exercises, so that what they type is for their game
    /// again.
    pub fn put_aside(&self, user: UserId) {
        for message in self.shown.lock().iter_mut() {
            if message.only_for == Some(user) && is_exercise(&message.buttons) {
                message.buttons.clear();
            }
        }
        self.tell(&ConsoleText::LeftExercise);
    }

    /// Takes away a message's buttons. Returns its reader, if it was private.
    fn retire(&self, index: usize) -> Option<UserId> {
        let mut shown = self.shown.lock();
        let message = shown.get_mut(index)?;
        message.buttons.clear();
        message.only_for
    }

    /// Makes sure that the next board is drawn, even if it has not changed.
    pub fn forget_board(&self) {
        *self.drawn.lock() = None;
    }

    /// Notes the scene as drawn, and returns whether it shows anything that the last one did not. A
    /// pad that opens under its board would only repeat it.
    fn note_board(&self, scene: &Scene) -> bool {
        let position = scene.shown();
        let previous = self.drawn.lock().replace(position);
        previous != Some(position) || scene.suggestion.is_some()
    }

    async fn show(&self, message: Message, only_for: Option<UserId>) {
        print(&plain(text_without_grid(&message), &self.chat, self.words).await);
        if let Some(file) = &message.file {
            self.draw(file);
            self.save(file);
        }

        let mut buttons = Vec::new();
        for mut row in message.rows {
            row.retain(|button| button.enabled);
            if !row.is_empty() {
                print_buttons(&row);
            }
            buttons.extend(row);
        }
        print("");
        self.shown.lock().push(ShownMessage { only_for, buttons });
    }

    /// Prints the file as a picture if the terminal can show it, and otherwise as a diagram if it
    /// has a board.
    fn draw(&self, file: &Attachment) {
        if let Some(scene) = &file.board
            && !self.note_board(scene)
        {
            return;
        }

        if let Some(protocol) = self.pictures
            && file.bytes.starts_with(PNG_SIGNATURE)
            && let Some(picture) = protocol.escape(&file.bytes)
        {
            print(&picture);
        } else if let Some(scene) = &file.board {
            print(&diagram(scene, self.words));
        }
    }

    fn save(&self, file: &Attachment) {
        let path = self.folder.join(&file.name);
        if let Err(error) = std::fs::write(&path, &file.bytes) {
            self.tell(&ConsoleText::NotSaved(path, error));
            return;
        }
        make_private(&path);

        // Every board goes to the same file, which is named only the first time.
        if file.name == "board.png" && self.has_named_board_file.swap(true, Ordering::Relaxed) {
            return;
        }
        self.tell(&ConsoleText::Saved(path));
    }
}

/// The worker posts through the screen itself, as it answers nobody.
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
    fn surface(&self) -> Surface {
        Surface::Console
    }

    fn room(&self) -> Option<Room> {
        Some(Room::OneTable)
    }

    async fn deliver(&self, effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        match effect {
            Effect::Reply(message) => self.screen.show(message, Some(self.user)).await,
            Effect::Update(message) => {
                let only_for = self.pressed.and_then(|index| self.screen.retire(index));
                self.screen.show(message, only_for).await;
            }
            Effect::Post { message, .. } => {
                let pings = message.pings.clone();
                self.screen.show(message, None).await;

                // A message that pings only other people waits for one of them to act.
                if !pings.contains(&self.user)
                    && let Some(&other) = pings.first()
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
