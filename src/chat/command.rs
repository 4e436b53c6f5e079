//! The one declaration of a command that registration, the console and `/help` all read.

use std::{ops::RangeInclusive, pin::Pin};

use super::{
    Argument, COMMANDS, Suggestion, Words,
    context::{Context, Outcome},
};
use crate::{
    model::{Language, Theme},
    rules::Variant,
};

type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;
type Run = for<'a> fn(&'a Context<'a>) -> Pending<'a, Outcome>;
type Suggest = for<'a> fn(&'a Context<'a>, &'a str) -> Pending<'a, Outcome<Vec<Suggestion>>>;

/// Its description is the Fluent message `command-NAME`.
pub struct Command {
    pub name: &'static str,
    pub access: Access,
    /// Each is optional.
    pub parameters: &'static [Parameter],
    pub(super) run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Anywhere,
    Servers,
    /// Those with Manage Server.
    Managers,
}

pub struct Parameter {
    pub name: &'static str,
    pub kind: ParameterKind,
    /// Its description is the Fluent message `parameter-TOPIC`.
    topic: &'static str,
}

pub enum ParameterKind {
    Text,
    SuggestedText(Suggest),
    /// Each value's label is the Fluent message `choice-VALUE`.
    Choice(fn() -> Vec<&'static str>),
    Number(RangeInclusive<i64>),
    Switch,
    Person,
    Channel,
}

impl Command {
    pub fn named(name: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|command| command.name == name)
    }

    pub fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    pub fn description(&self, words: Words) -> String {
        words.lookup(&format!("command-{}", self.name))
    }
}

impl Parameter {
    pub(super) const fn new(name: &'static str, kind: ParameterKind) -> Self {
        Self { name, kind, topic: name }
    }

    /// For a name that means something else in another command.
    pub(super) const fn about(mut self, topic: &'static str) -> Self {
        self.topic = topic;
        self
    }

    pub fn description(&self, words: Words) -> String {
        words.lookup(&format!("parameter-{}", self.topic))
    }

    pub fn choice_label(value: &str, words: Words) -> String {
        words.lookup(&format!("choice-{value}"))
    }

    pub fn accepts(&self, argument: &Argument) -> bool {
        match (&self.kind, argument) {
            (ParameterKind::Choice(values), Argument::Text(text)) => values().contains(&text.as_str()),
            (ParameterKind::Number(range), Argument::Number(number)) => range.contains(number),
            (ParameterKind::Text | ParameterKind::SuggestedText(_), Argument::Text(_))
            | (ParameterKind::Switch, Argument::Switch(_))
            | (ParameterKind::Person, Argument::Person(_))
            | (ParameterKind::Channel, Argument::Channel(_)) => true,
            _ => false,
        }
    }
}

/// The choice that leaves a setting to the server or to Discord.
pub(super) const AUTOMATIC: &str = "auto";

pub(super) const VARIANT: Parameter =
    Parameter::new("variant", ParameterKind::Choice(|| Variant::ALL.iter().map(|variant| variant.name()).collect()));
pub(super) const PLAYER: Parameter = Parameter::new("player", ParameterKind::Person);
pub(super) const THEME: Parameter = Parameter::new(
    "theme",
    ParameterKind::Choice(|| Theme::ALL.map(Theme::name).into_iter().chain([AUTOMATIC]).collect()),
);
pub(super) const LANGUAGE: Parameter = Parameter::new(
    "language",
    ParameterKind::Choice(|| Language::ALL.map(Language::code).into_iter().chain([AUTOMATIC]).collect()),
);
