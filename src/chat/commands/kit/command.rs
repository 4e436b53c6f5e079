//! The one declaration of a command that registration, the console and `/help` all read.

use super::{Context, Parameter, Response, response::Pending};
use crate::chat::words::Words;

type Run = for<'a> fn(&'a Context<'a>) -> Pending<'a, Response>;

pub struct Command {
    /// A subcommand's is its command's, a space, and its own.
    pub name: &'static str,
    pub access: Access,
    /// Whether a player uses it to move in a live match, to make an offer there, or to end it. If
    /// so, their flag cannot fall while such a request of theirs is still being handled.
    pub acts_on_match: bool,
    /// Required ones first.
    pub parameters: &'static [Parameter],
    pub(in crate::chat) run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Anywhere,
    /// Anyone, on a server that has the bot.
    Members,
    /// Those with Manage Messages.
    Moderators,
    /// Those with Manage Server.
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
        self.name
            .split_once(' ')
            .map_or((self.name, None), |(command, subcommand)| {
                (command, Some(subcommand))
            })
    }

    /// The Fluent message `command-NAME`. A command with subcommands has one too.
    pub fn describe(name: &str, words: Words) -> String {
        words.lookup(&format!("command-{}", name.replace(' ', "-")))
    }
}
