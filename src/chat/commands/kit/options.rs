//! A command's options, each declared once with the type of its value.

use std::{marker::PhantomData, ops::RangeInclusive};

use super::{Context, response::Pending};
use crate::{
    chat::{
        effects::{Argument, Input, Person, Suggestion},
        words::Words,
    },
    model::{ChannelId, Language, Level, SeriesLength, Theme},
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

pub trait Value: Sized {
    const KIND: ParameterKind;
    fn from_argument(argument: &Argument) -> Option<Self>;
}

impl<T: Value> Opt<T> {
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

    /// For a name that means something else in another command.
    pub const fn about(mut self, topic: &'static str) -> Self {
        self.parameter.topic = topic;
        self
    }

    /// The router refuses the command without it.
    pub const fn required(mut self) -> Self {
        self.parameter.is_required = true;
        self
    }

    pub fn get(&self, cx: &Context) -> Option<T> {
        let Input::Command { arguments, .. } = &cx.request.input else {
            return None;
        };
        T::from_argument(
            &arguments
                .iter()
                .find(|(name, _)| name == self.parameter.name)?
                .1,
        )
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

macro_rules! plain_values {
    ($($kind:ty = $name:ident),+) => {$(
        impl Value for $kind {
            const KIND: ParameterKind = ParameterKind::$name;

            fn from_argument(argument: &Argument) -> Option<Self> {
                if let Argument::$name(value) = argument { Some(value.clone()) } else { None }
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

impl Value for Level {
    const KIND: ParameterKind = ParameterKind::Number(1..=Self::ALL.len() as i64);

    fn from_argument(argument: &Argument) -> Option<Self> {
        if let Argument::Number(number) = argument {
            Self::new(*number)
        } else {
            None
        }
    }
}

impl Value for SeriesLength {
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
pub trait Choice: Copy {
    fn all() -> Vec<Self>;
    fn value(self) -> &'static str;
}

impl<T: Choice> Value for T {
    const KIND: ParameterKind =
        ParameterKind::Choice(|| T::all().into_iter().map(T::value).collect());

    fn from_argument(argument: &Argument) -> Option<Self> {
        T::all()
            .into_iter()
            .find(|choice| matches!(argument, Argument::Text(text) if text == choice.value()))
    }
}

/// Makes a type a [`Choice`], from its values and the function that names one.
macro_rules! choices {
    ($kind:ty, $all:expr, $value:expr) => {
        impl $crate::chat::commands::kit::Choice for $kind {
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
choices!(Theme, Theme::ALL, Theme::name);
choices!(Language, Language::ALL, Language::code);

/// A setting that can also be left to the server or to Discord.
#[derive(Clone, Copy)]
pub struct Automatic<T>(pub Option<T>);

impl<T: Choice> Choice for Automatic<T> {
    fn all() -> Vec<Self> {
        T::all()
            .into_iter()
            .map(Some)
            .chain([None])
            .map(Self)
            .collect()
    }

    fn value(self) -> &'static str {
        self.0.map_or("auto", T::value)
    }
}
