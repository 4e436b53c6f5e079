//! The console front end: the bot's commands in a terminal, or from a pipe.

mod diagram;
mod line;
mod picture;
mod plain;
mod screen;
mod shorthand;

use std::{
    collections::{HashSet, VecDeque},
    io::IsTerminal,
    path::{Path, PathBuf},
    sync::Arc,
};

use rustyline::{DefaultEditor, error::ReadlineError};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::{
    chat::{Chat, ConsoleText, Input, Request, UPLOAD_LIMIT, Words},
    host::Rights,
    model::{ChannelId, GuildId, Identity, Language, Place, Shard, Venue},
};
use line::Line;
use screen::Screen;

const PLACE: Place = Place { guild: Some(GuildId(1)), channel: ChannelId(1) };

/// Reads commands until the input ends. Pictures and the typing history go to `folder`.
pub async fn run(chat: Arc<Chat>, folder: &Path, language: Language) -> anyhow::Result<()> {
    let screen = Arc::new(Screen::new(chat.clone(), folder.to_owned(), Words::new(language)));
    let (stop, (_connected, shards)) = (CancellationToken::new(), watch::channel(HashSet::from([Shard::ONLY])));
    let worker = tokio::spawn(chat.clone().work(screen.clone(), shards, stop.clone()));
    let mut keyboard = Keyboard::new(folder.join("history.txt"))?;
    let mut player = line::identity("Player");
    screen.tell(&ConsoleText::Welcome);
    if chat.has_live_matches().await {
        let board = Input::Command { name: "board".into(), arguments: Vec::new() };
        chat.handle(&request(&player, language, board), &screen.answering(player.user, None)).await;
    }
    let mut queued = VecDeque::new();
    loop {
        let line = match queued.pop_front() {
            Some(line) => Ok(line),
            None => keyboard.read(&player)?.map_or(Ok(Line::Quit), |text| Line::parse(&text)),
        };
        let input = match line {
            Ok(Line::Blank) => Ok(None),
            Ok(Line::Quit) => break,
            Ok(Line::As(name)) => {
                player = line::identity(&name);
                Ok(None)
            }
            Ok(Line::Shorthand(text)) => shorthand::expand(&text, &screen.latest_buttons(player.user)).map(|lines| {
                queued.extend(lines);
                None
            }),
            Ok(Line::Tap(label)) => screen.find_button(player.user, &label, 1).map(Some),
            Ok(Line::Press(label)) => screen.find_button(player.user, &label, usize::MAX).map(Some),
            Ok(Line::Command(input)) => Ok(Some((input, None))),
            Err(complaint) => Err(complaint),
        };
        match input {
            Ok(None) => {}
            Ok(Some((input, pressed))) => {
                let asks_for_help = matches!(&input, Input::Command { name, .. } if name == "help");
                chat.handle(&request(&player, language, input), &screen.answering(player.user, pressed)).await;
                if asks_for_help {
                    screen.tell(&ConsoleText::Welcome);
                }
            }
            Err(complaint) => {
                queued.clear();
                screen.tell(&complaint);
            }
        }
    }
    stop.cancel();
    worker.await?;
    chat.finish().await;
    Ok(())
}

fn request(from: &Identity, locale: Language, input: Input) -> Request {
    Request {
        from: from.clone(),
        rights: Rights { manages_messages: true, manages_server: true },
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
            self.editor.readline(if is_terminal { prompt.as_str() } else { "" })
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
