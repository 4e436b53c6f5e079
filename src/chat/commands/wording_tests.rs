//! Checks the Fluent files against each other and Discord's limits, and the manual against the
//! commands.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{
    COMMANDS,
    help::GROUPS,
    kit::{Command, ParameterKind},
};
use crate::{
    chat::words::{self, Words},
    model::Language,
};

/// A message's arguments, and the length of its longest variant without them.
#[derive(Default)]
struct Shape {
    arguments: BTreeSet<String>,
    length: usize,
    /// The most places at which an argument is filled in.
    placeables: usize,
}

fn measure(pattern: &Pattern<&str>) -> Shape {
    let mut shape = Shape::default();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => shape.length += value.chars().count(),
            PatternElement::Placeable { expression } => shape.add_placeable(expression),
        }
    }
    shape
}

impl Shape {
    fn add_placeable(&mut self, expression: &Expression<&str>) {
        let argument = match expression {
            Expression::Inline(inline) => {
                self.placeables += 1;
                inline
            }
            Expression::Select { selector, variants } => {
                let mut longest = 0;
                let mut most_placeables = 0;
                for variant in variants {
                    let shape = measure(&variant.value);
                    longest = longest.max(shape.length);
                    most_placeables = most_placeables.max(shape.placeables);
                    self.arguments.extend(shape.arguments);
                }
                self.length += longest;
                self.placeables += most_placeables;
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = argument {
            self.arguments.insert(id.name.into());
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, Shape> {
    let text = words::source(language);
    let resource = fluent_syntax::parser::parse(text.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));

    let mut shapes = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let key = message.id.name;
        let earlier = shapes.insert(key.into(), measure(message.value.as_ref().unwrap()));
        assert!(earlier.is_none(), "{key} stands twice in {language:?}");
    }
    shapes
}

#[test]
fn every_language_has_every_key_with_the_same_arguments() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        for key in english.keys().chain(translated.keys()) {
            let arguments = |messages: &BTreeMap<_, Shape>| {
                messages.get(key).map(|shape| shape.arguments.clone())
            };
            assert_eq!(
                arguments(&translated),
                arguments(&english),
                "{key} in {language:?}"
            );
        }
    }
}

#[test]
fn no_text_exceeds_a_limit() {
    for language in Language::ALL {
        for (key, shape) in messages(language) {
            let (limit, longest_argument) = match key.split('-').next().unwrap() {
                "command" | "parameter" | "choice" => (100, 0),
                _ if key == "button-open-game" => (80, 32),
                "button" => (80, 12),
                "alt" => (1024, 150),
                _ if key == "thread-name" => (100, 32),
                // Each of its sentences has two names.
                _ if key == "verdict" => (300, 70),
                _ => (2000, 180),
            };
            assert!(
                shape.length + shape.placeables * longest_argument <= limit,
                "{key} in {language:?}"
            );
        }
    }
}

#[test]
fn every_command_parameter_and_choice_is_described() {
    let words = Words::new(Language::English);
    for command in COMMANDS {
        let mut texts = vec![Command::describe(command.name, words)];
        for parameter in command.parameters {
            texts.push(parameter.description(words));
            if let ParameterKind::Choice(values) = parameter.kind {
                texts.extend(values().into_iter().map(|value| words.choice(value)));
            }
        }
        assert!(texts.iter().all(|text| !text.is_empty()), "{texts:?}");
    }
}

#[test]
fn help_names_every_command_and_no_other() {
    let listed: Vec<_> = GROUPS.iter().flat_map(|(_, names)| names.iter()).collect();
    assert!(
        listed
            .iter()
            .all(|name| super::command_named(name).is_some())
    );
    for command in COMMANDS {
        let name = command.path().0;
        let is_listed = listed
            .iter()
            .any(|listed| listed.split(' ').next() == Some(name));
        assert!(is_listed || ["play", "help"].contains(&name), "{name}");
    }
}

/// The words in backticks in the first two cells of a table's row.
fn quoted_names(row: &str) -> Vec<String> {
    // The row begins with a bar, so the first part is empty.
    let cells = row.split('|').take(3);
    let quoted = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    quoted.map(String::from).collect()
}

fn declared_names(command: &Command) -> Vec<String> {
    let mut names = vec![format!("/{}", command.name)];
    for parameter in command.parameters {
        names.push(parameter.name.to_owned());
    }
    names
}

#[test]
fn the_manual_lists_just_these_commands_with_just_these_options() {
    let manual = include_str!("../../../docs/playing.md");
    let rows = manual.lines().filter(|line| line.starts_with("| `/"));

    let documented: Vec<_> = rows.map(quoted_names).collect();
    let declared: Vec<_> = COMMANDS.iter().map(declared_names).collect();
    assert_eq!(documented, declared);
}
