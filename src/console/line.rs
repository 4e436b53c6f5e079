//! A line typed at the console.

use crate::{
    chat::{
        Argument, COMMANDS, Command, ConsoleText, Input, Parameter, ParameterKind, Person,
        PersonKind, command_named,
    },
    model::{Identity, UserId},
};

pub const CONSOLE_COMMANDS: [&str; 6] = ["as", "press", "quit", "exit", "help", "undo"];

pub enum Line {
    Blank,
    Quit,
    As(String),
    Press(String),
    /// An id, as if its button stood on the message that was shown last.
    Key(String),
    Help,
    Undo,
    /// Puts a lesson or a puzzle aside.
    Leave,
    /// Text without a slash.
    Shorthand(String),
    Command(Input),
}

impl Line {
    /// Takes `/command first option:value …`.
    pub fn parse(text: &str) -> Result<Self, ConsoleText> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let Some(slashed) = text.strip_prefix('/') else {
            return Ok(if text.is_empty() {
                Self::Blank
            } else {
                Self::Shorthand(text.into())
            });
        };
        let (name, rest) = slashed
            .split_once(char::is_whitespace)
            .unwrap_or((slashed, ""));
        match (name.to_lowercase().as_str(), rest.trim()) {
            ("quit" | "exit", _) => Ok(Self::Quit),
            ("help", _) => Ok(Self::Help),
            ("undo", _) => Ok(Self::Undo),
            ("as" | "press", "") => Err(ConsoleText::Welcome),
            ("as", name) => Ok(Self::As(name.into())),
            ("press", label) => Ok(Self::Press(label.into())),
            (name, rest) if command_named(name).is_none() && is_command(name) => {
                subcommand(name, rest)
            }
            (name, rest) => command(name, rest),
        }
    }
}

/// The same name is the same person, in any letter case and on every run.
pub fn identity(name: &str) -> Identity {
    let name: String = name
        .trim_start_matches('@')
        .chars()
        .filter(|character| !character.is_control())
        .collect();
    let account = name.to_lowercase();
    Identity {
        user: UserId(i64::from(crc32fast::hash(account.as_bytes())) + 1),
        name,
        account,
        nickname: None,
    }
}

pub fn is_command(name: &str) -> bool {
    COMMANDS.iter().any(|command| command.path().0 == name)
}

fn subcommand(group: &str, text: &str) -> Result<Line, ConsoleText> {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let name = format!("{group} {}", word.to_lowercase());
    if command_named(&name).is_some() {
        return command(&name, rest);
    }
    let own = COMMANDS
        .iter()
        .map(Command::path)
        .filter(|&(command, _)| command == group);
    Err(ConsoleText::Usage(format!(
        "/{group} {}",
        own.filter_map(|(_, own)| own).collect::<Vec<_>>().join("|")
    )))
}

pub fn command(name: &str, text: &str) -> Result<Line, ConsoleText> {
    let mut given: Vec<(&Parameter, Vec<&str>)> = Vec::new();
    // An unknown command is passed on, for the bot to answer.
    if let Some(command) = command_named(name) {
        for word in text.split_whitespace() {
            let named = word
                .split_once([':', '='])
                .and_then(|(key, value)| Some((command.parameter(key)?, value)));
            match (named, given.last_mut(), command.parameters.first()) {
                (Some((parameter, value)), ..) => given.push((parameter, vec![value])),
                (None, Some((_, words)), _) => words.push(word),
                (None, None, Some(first)) => given.push((first, vec![word])),
                (None, None, None) => return Err(usage(command)),
            }
        }
        let read = |(parameter, words): (&Parameter, Vec<&str>)| {
            let argument = argument(parameter, words.join(" ").trim())
                .filter(|argument| parameter.accepts(argument));
            Ok((
                parameter.name.to_owned(),
                argument.ok_or_else(|| usage(command))?,
            ))
        };
        let arguments = given.into_iter().map(read).collect::<Result<_, _>>()?;
        return Ok(Line::Command(Input::Command {
            name: name.into(),
            arguments,
        }));
    }
    Ok(Line::Command(Input::Command {
        name: name.into(),
        arguments: Vec::new(),
    }))
}

fn argument(parameter: &Parameter, text: &str) -> Option<Argument> {
    Some(match parameter.kind {
        ParameterKind::Text | ParameterKind::SuggestedText(_) => Argument::Text(text.into()),
        ParameterKind::Choice(_) => Argument::Text(text.to_lowercase()),
        ParameterKind::Number(_) => Argument::Number(text.parse().ok()?),
        ParameterKind::Switch => Argument::Switch(match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => true,
            "false" | "no" | "off" => false,
            _ => return None,
        }),
        // A colon is a misspelt option, and no part of a name.
        ParameterKind::Person if text.is_empty() || text.contains(':') => return None,
        ParameterKind::Person => {
            let identity = identity(text);
            let kind = if ["computer", "fanorona"].contains(&identity.account.as_str()) {
                PersonKind::ThisBot
            } else {
                PersonKind::Human
            };
            Argument::Person(Person { identity, kind })
        }
        ParameterKind::Channel => Argument::Channel(text.trim_start_matches('#').parse().ok()?),
    })
}

fn usage(command: &Command) -> ConsoleText {
    let parameters = command.parameters.iter().map(|parameter| {
        let values = match &parameter.kind {
            ParameterKind::Choice(values) => values().join("|"),
            ParameterKind::Number(range) => format!("{}-{}", range.start(), range.end()),
            ParameterKind::Switch => "on|off".into(),
            _ => "…".into(),
        };
        format!(" [{}:{values}]", parameter.name)
    });
    ConsoleText::Usage(format!(
        "/{}{}",
        command.name,
        parameters.collect::<String>()
    ))
}
