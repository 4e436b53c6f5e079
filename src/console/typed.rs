//! Reads a slash command that was typed at the console, with its arguments.

use crate::{
    chat::{
        Argument, COMMANDS, Command, ConsoleText, Input, Parameter, ParameterKind, Person,
        PersonKind, command_named,
    },
    model::Identity,
};

/// The commands that the console answers itself.
pub const CONSOLE_COMMANDS: [&str; 6] = ["as", "press", "quit", "exit", "help", "undo"];

/// What a typed line asks for.
pub enum TypedLine {
    Blank,
    Quit,
    /// Hands the keyboard to the person with this name.
    As(String),
    /// Presses the newest button with this label.
    PressLabel(String),
    /// Presses this id, as if its button stood on the message that was shown last.
    PressId(String),
    Help,
    /// Puts a lesson, a puzzle or an analysis board aside.
    LeaveExercise,
    Command(Input),
}

/// Splits off the first word. The rest keeps any further white space.
pub fn split_first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Reads the bot's command `name`, or its group of that name, with the `text` that follows it.
pub fn bot_command(name: &str, text: &str) -> Result<TypedLine, ConsoleText> {
    if command_named(name).is_none() && is_command(name) {
        subcommand(name, text)
    } else {
        command(name, text)
    }
}

/// Whether the bot has a command, or a group of commands, with this name.
pub fn is_command(name: &str) -> bool {
    COMMANDS.iter().any(|command| command.path().0 == name)
}

fn subcommand(group: &str, text: &str) -> Result<TypedLine, ConsoleText> {
    let (word, rest) = split_first_word(text);
    let name = format!("{group} {}", word.to_lowercase());
    if command_named(&name).is_some() {
        return command(&name, rest);
    }

    let mut subcommands = Vec::new();
    for (parent, subcommand) in COMMANDS.iter().map(Command::path) {
        if parent == group {
            subcommands.extend(subcommand);
        }
    }
    Err(ConsoleText::Usage(format!(
        "/{group} {}",
        subcommands.join("|")
    )))
}

/// Reads the arguments of the command `name` from `text`, which is `first option:value …`.
pub fn command(name: &str, text: &str) -> Result<TypedLine, ConsoleText> {
    let arguments = match command_named(name) {
        Some(command) => arguments(command, text).ok_or_else(|| usage(command))?,
        // An unknown command is passed on, for the bot to answer.
        None => Vec::new(),
    };
    Ok(TypedLine::Command(Input::Command {
        name: name.into(),
        arguments,
    }))
}

fn arguments(command: &Command, text: &str) -> Option<Vec<(String, Argument)>> {
    let mut arguments = Vec::new();
    for (parameter, words) in words_by_parameter(command, text)? {
        let argument = argument(parameter, words.join(" ").trim())?;
        if !parameter.accepts(&argument) {
            return None;
        }
        arguments.push((parameter.name.to_owned(), argument));
    }
    Some(arguments)
}

/// A word belongs to the parameter that was named last, or to the first if none has been named.
fn words_by_parameter<'a>(
    command: &'a Command,
    text: &'a str,
) -> Option<Vec<(&'a Parameter, Vec<&'a str>)>> {
    let mut given: Vec<(&Parameter, Vec<&str>)> = Vec::new();
    for word in text.split_whitespace() {
        if let Some((key, value)) = word.split_once([':', '='])
            && let Some(parameter) = command.parameter(key)
        {
            given.push((parameter, vec![value]));
        } else if let Some((_, words)) = given.last_mut() {
            words.push(word);
        } else {
            given.push((command.parameters.first()?, vec![word]));
        }
    }
    Some(given)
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
        // Text with a colon is a misspelt option rather than a name.
        ParameterKind::Person if text.is_empty() || text.contains(':') => return None,
        ParameterKind::Person => {
            let identity = Identity::local(text);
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
    let mut parts = vec![format!("/{}", command.name)];
    for parameter in command.parameters {
        let values = match &parameter.kind {
            ParameterKind::Choice(values) => values().join("|"),
            ParameterKind::Number(range) => format!("{}-{}", range.start(), range.end()),
            ParameterKind::Switch => "on|off".into(),
            _ => "…".into(),
        };
        parts.push(format!("[{}:{values}]", parameter.name));
    }
    ConsoleText::Usage(parts.join(" "))
}
