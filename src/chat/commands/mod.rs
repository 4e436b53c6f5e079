//! The commands, in a folder for each feature, and which of them each button goes to.

mod coach;
mod explore;
pub(super) mod kit;
mod learn;
mod lobby;
mod matches;
mod moderation;
mod premoves;
mod puzzles;
mod records;
mod seeks;
mod settings;
mod standings;
pub(super) mod tournaments;
#[cfg(test)]
mod wording_tests;

use super::{
    controls::{Control, MatchButton},
    effects::{Draft, Input},
    views::board::learn_button,
    words::Words,
};
use kit::{Access, Answer, Command, Context, Response};

/// In the order in which `/help` lists them.
pub const COMMANDS: &[Command] = &[
    learn::LEARN,
    lobby::CHALLENGE,
    seeks::SEEK,
    lobby::COMPUTER,
    matches::MOVE,
    matches::BOARD,
    premoves::PREMOVE,
    matches::DRAW,
    matches::TAKEBACK,
    matches::RESIGN,
    matches::ABORT,
    coach::HINT,
    coach::ANALYZE,
    explore::EXPLORE,
    puzzles::PUZZLE,
    standings::LEADERBOARD,
    standings::PROFILE,
    standings::GAMES,
    records::REPLAY,
    records::EXPORT,
    tournaments::CREATE,
    tournaments::START,
    tournaments::STANDINGS,
    tournaments::EXPORT,
    tournaments::REMOVE,
    tournaments::RESULT,
    tournaments::CANCEL,
    moderation::GAMES,
    moderation::FORFEIT,
    moderation::VOID,
    moderation::BAN,
    moderation::UNBAN,
    moderation::LOG,
    settings::SETTINGS,
    settings::SERVER,
    settings::FORGET_ME,
    Command {
        name: "help",
        access: Access::Anywhere,
        acts_on_match: false,
        parameters: &[],
        run: |cx| Box::pin(help(cx)),
    },
];

pub fn command_named(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.name == name)
}

/// Whether the request may act on a live match, so that a flag must wait for it.
pub(super) fn acts_on_match(input: &Input) -> bool {
    match input {
        Input::Command { name, .. } | Input::Typing { command: name, .. } => {
            command_named(name).is_some_and(|command| command.acts_on_match)
        }
        Input::Press { id, .. } => MatchButton::parse(id).is_some(),
    }
}

pub(super) async fn press(cx: &Context<'_>, id: &str) -> Answer {
    macro_rules! offer_to {
        ($($feature:ident),+) => {$(
            if let Some(button) = Control::parse(id) {
                return Box::pin($feature::press(cx, button)).await;
            }
        )+};
    }
    offer_to!(
        matches,
        lobby,
        coach,
        explore,
        learn,
        moderation,
        premoves,
        puzzles,
        records,
        seeks,
        settings,
        standings,
        tournaments
    );
    Err(cx.unknown_button())
}

/// It names the button as the board here has it, which may be in another language than the asker's.
async fn help(cx: &Context<'_>) -> Answer {
    let here = cx
        .host
        .lookup()
        .in_channel(&cx.caller)
        .await?
        .filter(crate::model::Match::is_live);
    let language = here
        .as_ref()
        .and_then(|state| Some(state.language(state.shown_in(cx.caller.place.channel)?)));
    let mut lines = help_lines(
        cx.words,
        language.map_or_else(|| cx.public_words(), Words::new),
    );
    lines.extend(
        cx.front_end
            .install_link()
            .map(|link| say!(cx.words, "help-install", link = link)),
    );
    Ok(Response::reply(
        Draft::from_lines(lines).with_buttons([learn_button(cx.words)]),
    ))
}

fn help_lines(words: Words, on_boards: Words) -> Vec<String> {
    let mut names: Vec<_> = COMMANDS.iter().map(|command| command.path().0).collect();
    names.dedup();
    let commands = names
        .into_iter()
        .map(|name| format!("`/{name}` {}", Command::describe(name, words)));
    [say!(words, "help", button = say!(on_boards, "button-move"))]
        .into_iter()
        .chain(commands)
        .collect()
}
