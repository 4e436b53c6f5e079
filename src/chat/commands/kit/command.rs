//! The declaration of a command, which registration, the console and `/help` all read.

use super::{Context, Parameter, Response, response::Pending};
use crate::chat::words::Words;

type Run = for<'a> fn(&'a Context<'a>) -> Pending<'a, Response>;

pub struct Command {
    /// For a subcommand, both names with a space between them, as in `tournament create`.
    pub name: &'static str,
    pub access: Access,
    /// Whether a player uses it to move in a live match, to make an offer there, or to end it. If
    /// so, their flag cannot fall while such a request of theirs is still being handled.
    pub acts_on_match: bool,
    /// Discord demands that the required ones come first.
    pub parameters: &'static [Parameter],
    pub(in crate::chat) run: Run,
}

/// An entry in a person's Apps menu, which runs a command with that person as `parameter`.
pub struct PersonCommand {
    pub name: &'static str,
    pub command: Command,
    pub parameter: &'static str,
}

impl PersonCommand {
    /// The Fluent message `button-COMMAND`.
    pub fn label(&self, words: Words) -> String {
        words.lookup(&format!("button-{}", self.command.name))
    }
}

/// Who may use a command, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Anywhere,
    /// Anyone, on a server that has the bot.
    Members,
    /// Members with the Manage Messages permission, unless the server has chosen others.
    Moderators,
    /// Members with the Manage Server permission, unless the server has chosen others.
    Managers,
}

impl Command {
    pub fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.parameters
            .iter()
            .find(|parameter| parameter.name == name)
    }

    /// The command's name, and the subcommand's if it is one.
    pub fn path(&self) -> (&'static str, Option<&'static str>) {
        match self.name.split_once(' ') {
            Some((command, subcommand)) => (command, Some(subcommand)),
            None => (self.name, None),
        }
    }

    /// The Fluent message `command-NAME`. A command with subcommands has one too.
    pub fn describe(name: &str, words: Words) -> String {
        words.lookup(&format!("command-{}", name.replace(' ', "-")))
    }
}
