//! The console's main loop, which reads each line and acts on it.

use std::{ops::ControlFlow, path::Path, sync::Arc, time::Instant};

use super::{
    keyboard::Keyboard,
    screen::{self, Screen},
    shorthand,
    typed::TypedLine,
};
use crate::{
    chat::{COMMANDS, Chat, Command, ConsoleText, Input, Request, UPLOAD_LIMIT, Words},
    host::Rights,
    model::{Identity, Language, Place, Shard, Venue, Visitor},
};

/// Reads commands until the input ends. The typing history goes to `folder`.
pub async fn run(
    chat: &Arc<Chat>,
    screen: &Screen,
    folder: &Path,
    visitor: Visitor,
) -> anyhow::Result<()> {
    let mut keyboard = Keyboard::new(folder.join("history.txt"))?;
    let mut dialogue = Dialogue {
        chat,
        screen,
        language: visitor.locale,
        place: visitor.place,
        player: visitor.identity,
    };
    dialogue.greet().await;
    while let Some(text) = keyboard.read(&dialogue.player.name)? {
        if dialogue.act_on(&text).await.is_break() {
            break;
        }
    }

    Ok(())
}

struct Dialogue<'a> {
    chat: &'a Arc<Chat>,
    screen: &'a Screen,
    language: Language,
    place: Place,
    /// The person at the keyboard, whom `/as` changes.
    player: Identity,
}

impl Dialogue<'_> {
    /// Prints the welcome, and the board of a game that an earlier run left unfinished.
    async fn greet(&self) {
        self.screen.tell(&ConsoleText::Welcome);
        if self.chat.has_live_matches().await {
            let board = Input::Command {
                name: "board".into(),
                arguments: Vec::new(),
            };
            self.send(board, None).await;
        }
    }

    async fn act_on(&mut self, text: &str) -> ControlFlow<()> {
        let screen = self.screen;
        let user = self.player.user;
        let words = Words::new(self.language);
        let buttons = screen.latest_buttons(user);

        match shorthand::interpret(text, &buttons, words) {
            Ok(TypedLine::Blank) => {}
            Ok(TypedLine::Quit) => return ControlFlow::Break(()),
            Ok(TypedLine::As(name)) => self.player = Identity::local(&name),
            Ok(TypedLine::Help) => help(words),
            Ok(TypedLine::LeaveExercise) => screen.put_aside(user),
            Ok(TypedLine::PressId(id)) => {
                if let Some((press, message)) = screen.press_on_latest(user, id) {
                    self.send(press, Some(message)).await;
                }
            }
            Ok(TypedLine::PressLabel(label)) => match screen.press_labelled(user, &label) {
                Some((press, message)) => self.send(press, Some(message)).await,
                None => screen.tell(&ConsoleText::NoButton(label)),
            },
            Ok(TypedLine::Command(command)) => {
                if matches!(&command, Input::Command { name, .. } if name != "move") {
                    screen.forget_board();
                }
                self.send(command, None).await;
            }
            Err(complaint) => screen.tell(&complaint),
        }
        ControlFlow::Continue(())
    }

    /// Hands the input to the bot, with every right. `pressed` is the index of the message whose
    /// button was pressed.
    async fn send(&self, input: Input, pressed: Option<usize>) {
        let request = Request {
            from: self.player.clone(),
            rights: Rights {
                only_reads: false,
                manages_events: true,
                manages_messages: true,
                manages_server: true,
            },
            place: self.place,
            venue: Venue::Threadless,
            shard: Some(Shard::ONLY),
            locale: self.language,
            missing: Vec::new(),
            upload_limit: UPLOAD_LIMIT,
            arrived: Instant::now(),
            input,
        };
        let front_end = self.screen.answering(self.player.user, pressed);
        self.chat.handle(&request, &front_end).await;
    }
}

fn help(words: Words) {
    for command in COMMANDS {
        let description = Command::describe(command.name, words);
        screen::print(&format!("  /{:<21} {description}", command.name));
    }
    screen::print(&format!("\n{}", ConsoleText::Welcome.say(words)));
}
