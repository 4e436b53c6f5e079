//! Lists the commands, which have a folder for each feature, and takes each button to its feature.

mod coach;
mod explore;
mod help;
mod home;
mod home_page;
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
mod sharing;
mod standings;
pub(super) mod tournaments;
#[cfg(test)]
mod typed_words_tests;
#[cfg(test)]
mod wording_tests;

use super::{
    controls::{Control, MatchButton},
    effects::Input,
};
use kit::{Answer, Command, Context, PersonCommand};

/// Every command, in the order in which the manual lists them.
pub const COMMANDS: &[Command] = &[
    home::PLAY,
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
    tournaments::EDIT,
    tournaments::START,
    tournaments::STANDINGS,
    tournaments::EXPORT,
    tournaments::REMOVE,
    tournaments::DISQUALIFY,
    tournaments::RESULT,
    tournaments::CANCEL,
    moderation::GAMES,
    moderation::FORFEIT,
    moderation::VOID,
    moderation::VOID_ALL,
    moderation::BAN,
    moderation::UNBAN,
    moderation::BANS,
    moderation::LOG,
    settings::SETTINGS,
    settings::SERVER,
    settings::FORGET_ME,
    help::HELP,
];

/// The entries of a person's Apps menu.
pub const PERSON_COMMANDS: [PersonCommand; 2] = [
    PersonCommand {
        name: "Challenge",
        command: lobby::CHALLENGE,
        parameter: "opponent",
    },
    PersonCommand {
        name: "Profile",
        command: standings::PROFILE,
        parameter: "player",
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

/// Hands a button to the first feature that can parse its id.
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
        home,
        learn,
        moderation,
        premoves,
        puzzles,
        records,
        seeks,
        settings,
        sharing,
        standings,
        tournaments
    );
    Err(cx.unknown_button())
}
