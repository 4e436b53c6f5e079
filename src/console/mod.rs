//! The console front end: the bot's commands in a terminal, or from a pipe.

mod diagram;
mod line;
mod picture;
mod plain;
mod screen;
mod shorthand;

use std::{
    collections::HashSet,
    io::IsTerminal,
    path::{Path, PathBuf},
    sync::Arc,
};

use rustyline::{DefaultEditor, error::ReadlineError};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::{
    chat::{COMMANDS, Chat, Command, ConsoleText, Input, Request, UPLOAD_LIMIT, Words},
    host::{PlaceNews, Rights},
    model::{ChannelId, GuildId, Identity, Language, Place, Shard, Venue},
};
use line::Line;
use screen::Screen;

const GUILD: GuildId = GuildId(1);
const PLACE: Place = Place {
    guild: Some(GUILD),
    channel: ChannelId(1),
};

/// Reads commands until the input ends. Pictures and the typing history go to `folder`.
pub async fn run(chat: Arc<Chat>, folder: &Path, language: Language) -> anyhow::Result<()> {
    let words = Words::new(language);
    let screen = Arc::new(Screen::new(chat.clone(), folder.to_owned(), words));
    let (stop, (_connected, shards)) = (
        CancellationToken::new(),
        watch::channel(HashSet::from([Shard::ONLY])),
    );
    let worker = tokio::spawn(chat.clone().work(screen.clone(), shards, stop.clone()));
    chat.hear(&PlaceNews::Joined(GUILD)).await?;
    let mut keyboard = Keyboard::new(folder.join("history.txt"))?;
    let mut player = line::identity("Player");
    screen.tell(&ConsoleText::Welcome);
    if chat.has_live_matches().await {
        let board = Input::Command {
            name: "board".into(),
            arguments: Vec::new(),
        };
        chat.handle(
            &request(&player, language, board),
            &screen.answering(player.user, None),
        )
        .await;
    }
    let mut meant = None;
    loop {
        let line = match meant.take() {
            Some(line) => line,
            None => keyboard
                .read(&player)?
                .map_or(Ok(Line::Quit), |text| Line::parse(&text)),
        };
        let mut input = None;
        match line {
            Ok(Line::Blank) => {}
            Ok(Line::Quit) => break,
            Ok(Line::As(name)) => player = line::identity(&name),
            Ok(Line::Help) => help(words),
            Ok(Line::Leave) => screen.put_aside(player.user),
            Ok(Line::Undo) => {
                meant = Some(shorthand::undo(&screen.latest_buttons(player.user), words));
            }
            Ok(Line::Shorthand(text)) => {
                meant = Some(shorthand::expand(
                    &text,
                    &screen.latest_buttons(player.user),
                ));
            }
            Ok(Line::Key(id)) => input = screen.press_on_latest(player.user, id),
            Ok(Line::Press(label)) => match screen.find_button(player.user, &label) {
                Ok(press) => input = Some(press),
                Err(complaint) => screen.tell(&complaint),
            },
            Ok(Line::Command(command)) => {
                if matches!(&command, Input::Command { name, .. } if name != "move") {
                    screen.forget_board();
                }
                input = Some((command, None));
            }
            Err(complaint) => screen.tell(&complaint),
        }
        if let Some((input, pressed)) = input {
            chat.handle(
                &request(&player, language, input),
                &screen.answering(player.user, pressed),
            )
            .await;
        }
    }
    stop.cancel();
    worker.await?;
    chat.finish().await;
    Ok(())
}

fn help(words: Words) {
    for command in COMMANDS {
        screen::print(&format!(
            "  /{:<21} {}",
            command.name,
            Command::describe(command.name, words)
        ));
    }
    screen::print(&format!("\n{}", ConsoleText::Welcome.say(words)));
}

fn request(from: &Identity, locale: Language, input: Input) -> Request {
    Request {
        from: from.clone(),
        rights: Rights {
            manages_events: true,
            manages_messages: true,
            manages_server: true,
        },
        place: PLACE,
        venue: Venue::Threadless,
        shard: Shard::ONLY,
        locale,
        missing: Vec::new(),
        upload_limit: UPLOAD_LIMIT,
        arrived: std::time::Instant::now(),
        input,
    }
}

struct Keyboard {
    editor: DefaultEditor,
    history: PathBuf,
}

impl Keyboard {
    fn new(history: PathBuf) -> rustyline::Result<Self> {
        let mut editor = DefaultEditor::new()?;
        // The first run has no history, and the console works without one.
        editor.load_history(&history).ok();
        Ok(Self { editor, history })
    }

    fn read(&mut self, player: &Identity) -> rustyline::Result<Option<String>> {
        let (prompt, is_terminal) = (format!("{}> ", player.name), std::io::stdin().is_terminal());
        let line = match tokio::task::block_in_place(|| {
            self.editor
                .readline(if is_terminal { prompt.as_str() } else { "" })
        }) {
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
            read => read?,
        };
        if is_terminal {
            self.editor.add_history_entry(&line)?;
            self.editor.save_history(&self.history).ok();
        } else {
            // So that the output of a pipe reads as a dialogue.
            screen::print(&format!("{prompt}{line}"));
        }
        Ok(Some(line))
    }
}
