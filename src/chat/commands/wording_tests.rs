//! Holds the Fluent files to each other and to Discord's limits, and the manual to the commands.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{
    COMMANDS, help_lines,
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
    placeables: usize,
}

fn measure(pattern: &Pattern<&str>) -> Shape {
    let mut shape = Shape::default();
    for element in &pattern.elements {
        let (argument, variants) = match element {
            PatternElement::TextElement { value } => {
                shape.length += value.chars().count();
                continue;
            }
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => (inline, &[][..]),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => (selector, &variants[..]),
        };
        let variants: Vec<_> = variants
            .iter()
            .map(|variant| measure(&variant.value))
            .collect();
        shape.length += variants
            .iter()
            .map(|variant| variant.length)
            .max()
            .unwrap_or(0);
        shape.placeables += variants
            .iter()
            .map(|variant| variant.placeables)
            .max()
            .unwrap_or(1);
        shape
            .arguments
            .extend(variants.into_iter().flat_map(|variant| variant.arguments));
        if let InlineExpression::VariableReference { id } = argument {
            shape.arguments.insert(id.name.into());
        }
    }
    shape
}

fn messages(language: Language) -> BTreeMap<String, Shape> {
    let text = words::source(language);
    let resource = fluent_syntax::parser::parse(text.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let messages = resource.body.iter().filter_map(|entry| {
        if let Entry::Message(message) = entry {
            Some(message)
        } else {
            None
        }
    });
    let mut shapes = BTreeMap::new();
    for message in messages {
        let earlier = shapes.insert(
            message.id.name.into(),
            measure(message.value.as_ref().unwrap()),
        );
        assert!(
            earlier.is_none(),
            "{} stands twice in {language:?}",
            message.id.name
        );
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
            // The limit, and the longest that an argument gets there.
            let (limit, argument) = match key.split('-').next().unwrap() {
                "command" | "parameter" | "choice" => (100, 0),
                "button" => (80, 12),
                "alt" => (1024, 150),
                _ if key == "thread-name" => (100, 32),
                // Its arguments are the names of choices.
                _ if key == "settings" => (2000, 100),
                _ => (2000, 180),
            };
            assert!(
                shape.length + shape.placeables * argument <= limit,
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
fn help_fits_one_message_in_every_language() {
    for words in Language::ALL.map(Words::new) {
        let install = say!(words, "help-install", link = "x".repeat(120));
        assert!(
            [help_lines(words, words).join("\n"), install]
                .join("\n")
                .chars()
                .count()
                <= 2000,
            "{words:?}"
        );
    }
}

#[test]
fn the_manual_lists_just_these_commands_with_just_these_options() {
    let rows = include_str!("../../../docs/playing.md")
        .lines()
        .filter(|line| line.starts_with("| `/"));
    let quoted = |row: &'static str| {
        row.split('|')
            .take(3)
            .flat_map(|cell| cell.split('`').skip(1).step_by(2))
            .map(String::from)
            .collect()
    };
    let documented: Vec<Vec<String>> = rows.map(quoted).collect();
    let declared = COMMANDS.iter().map(|command| {
        let parameters = command
            .parameters
            .iter()
            .map(|parameter| parameter.name.to_owned());
        [format!("/{}", command.name)]
            .into_iter()
            .chain(parameters)
            .collect::<Vec<_>>()
    });
    assert_eq!(documented, declared.collect::<Vec<_>>());
}
