//! A command's options, each declared once with the type of its value.

use std::{marker::PhantomData, ops::RangeInclusive};

use super::{Context, response::Pending};
use crate::{
    chat::{
        effects::{Argument, Input, Person, Suggestion},
        words::Words,
    },
    model::{ChannelId, Language, Level, Rung, SeriesLength, Theme},
    rules::Variant,
};

type Suggest = for<'a> fn(&'a Context<'a>, &'a str) -> Pending<'a, Vec<Suggestion>>;

pub const VARIANT: Opt<Variant> = Opt::new("variant");
pub const PLAYER: Opt<Person> = Opt::new("player");
pub const THEME: Opt<Automatic<Theme>> = Opt::new("theme");
pub const LANGUAGE: Opt<Automatic<Language>> = Opt::new("language");

/// An option whose value is a `T`.
pub struct Opt<T> {
    pub parameter: Parameter,
    value: PhantomData<T>,
}

/// An option as front ends know it.
pub struct Parameter {
    pub name: &'static str,
    pub kind: ParameterKind,
    pub is_required: bool,
    /// The option's description is the Fluent message `parameter-TOPIC`.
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

/// A type that an option's value can have.
pub trait OptionValue: Sized {
    const KIND: ParameterKind;
    fn from_argument(argument: &Argument) -> Option<Self>;
}

impl<T: OptionValue> Opt<T> {
    pub const fn new(name: &'static str) -> Self {
        Self {
            parameter: Parameter {
                name,
                kind: T::KIND,
                is_required: false,
                topic: name,
            },
            value: PhantomData,
        }
    }

    /// Gives the option its own description, where its name means something else in other commands.
    pub const fn about(mut self, topic: &'static str) -> Self {
        self.parameter.topic = topic;
        self
    }

    /// Makes the router refuse the command if this option is missing.
    pub const fn required(mut self) -> Self {
        self.parameter.is_required = true;
        self
    }

    /// The value that the caller gave. It is `None` for a button, which has no options.
    pub fn get(&self, cx: &Context) -> Option<T> {
        let Input::Command { arguments, .. } = &cx.request.input else {
            return None;
        };
        let (_, argument) = arguments
            .iter()
            .find(|(name, _)| name == self.parameter.name)?;
        T::from_argument(argument)
    }
}

impl Opt<String> {
    pub const fn suggested_by(mut self, suggest: Suggest) -> Self {
        self.parameter.kind = ParameterKind::SuggestedText(suggest);
        self
    }
}

impl Parameter {
    pub fn description(&self, words: Words) -> String {
        words.lookup(&format!("parameter-{}", self.topic))
    }

    pub fn accepts(&self, argument: &Argument) -> bool {
        match (&self.kind, argument) {
            (ParameterKind::Choice(values), Argument::Text(text)) => {
                values().contains(&text.as_str())
            }
            (ParameterKind::Number(range), Argument::Number(number)) => range.contains(number),
            (ParameterKind::Text | ParameterKind::SuggestedText(_), Argument::Text(_))
            | (ParameterKind::Switch, Argument::Switch(_))
            | (ParameterKind::Person, Argument::Person(_))
            | (ParameterKind::Channel, Argument::Channel(_)) => true,
            _ => false,
        }
    }
}

/// Implements [`OptionValue`] for types that an [`Argument`] holds as they are.
macro_rules! plain_values {
    ($($kind:ty = $name:ident),+) => {$(
        impl OptionValue for $kind {
            const KIND: ParameterKind = ParameterKind::$name;

            fn from_argument(argument: &Argument) -> Option<Self> {
                match argument {
                    Argument::$name(value) => Some(value.clone()),
                    _ => None,
                }
            }
        }
    )+};
}

plain_values!(
    String = Text,
    bool = Switch,
    Person = Person,
    ChannelId = Channel
);

impl OptionValue for Level {
    const KIND: ParameterKind = ParameterKind::Number(1..=Self::ALL.len() as i64);

    fn from_argument(argument: &Argument) -> Option<Self> {
        if let Argument::Number(number) = argument {
            Self::new(*number)
        } else {
            None
        }
    }
}

impl OptionValue for SeriesLength {
    const KIND: ParameterKind = ParameterKind::Number(Self::RANGE);

    fn from_argument(argument: &Argument) -> Option<Self> {
        if let Argument::Number(number) = argument {
            Self::new(*number)
        } else {
            None
        }
    }
}

/// A value that is picked from a list.
pub trait OptionChoice: Copy {
    fn all() -> Vec<Self>;
    fn value(self) -> &'static str;
}

impl<T: OptionChoice> OptionValue for T {
    const KIND: ParameterKind =
        ParameterKind::Choice(|| T::all().into_iter().map(T::value).collect());

    fn from_argument(argument: &Argument) -> Option<Self> {
        let Argument::Text(text) = argument else {
            return None;
        };
        T::all().into_iter().find(|choice| choice.value() == text)
    }
}

/// Implements [`OptionChoice`] for a type, from its values and the function that names one.
macro_rules! choices {
    ($kind:ty, $all:expr, $value:expr) => {
        impl $crate::chat::commands::kit::OptionChoice for $kind {
            fn all() -> Vec<Self> {
                $all.to_vec()
            }

            fn value(self) -> &'static str {
                $value(self)
            }
        }
    };
}
pub(in crate::chat::commands) use choices;

choices!(Variant, Variant::ALL, Variant::name);
choices!(Rung, Rung::ALL, Rung::name);
choices!(Theme, Theme::ALL, Theme::name);
choices!(Language, Language::ALL, Language::code);

/// A setting that can also be left to the server or to Discord.
#[derive(Clone, Copy)]
pub struct Automatic<T> {
    /// `None` stands for "automatic".
    pub chosen: Option<T>,
}

impl<T: OptionChoice> Automatic<T> {
    /// The name under which the option lists this setting.
    pub fn label(chosen: Option<T>, words: Words) -> String {
        words.choice(Self { chosen }.value())
    }
}

impl<T: OptionChoice> OptionChoice for Automatic<T> {
    fn all() -> Vec<Self> {
        let values = T::all().into_iter().map(Some).chain([None]);
        values.map(|chosen| Self { chosen }).collect()
    }

    fn value(self) -> &'static str {
        self.chosen.map_or("auto", T::value)
    }
}
