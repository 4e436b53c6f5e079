//! The list of lessons, and the card that sums up the rules.

use super::lessons::{FIRST_VELA_LESSON, LESSONS, RULE_LESSONS};
use crate::{
    chat::{
        controls::{LearnButton, LobbyButton, PuzzleButton},
        effects::{Button, Draft, Style},
        words::Words,
    },
    engine::Difficulty,
    model::Level,
};

/// Lists the lessons, and points out the one at the `bookmark`.
pub fn contents(words: Words, bookmark: usize) -> Draft {
    let sections = [
        (say!(words, "lessons-of-rules"), 0..RULE_LESSONS),
        (
            say!(words, "lessons-of-strategy"),
            RULE_LESSONS..FIRST_VELA_LESSON,
        ),
        (
            say!(words, "lessons-of-vela"),
            FIRST_VELA_LESSON..LESSONS.len(),
        ),
    ];

    let mut lines = Vec::new();
    let mut lesson_buttons = Vec::new();
    for (heading, indexes) in sections {
        let mut entries = Vec::new();
        for index in indexes {
            let number = index + 1;
            let title = LESSONS[index].text(words, "-title");
            let (line, style) = if index == bookmark {
                (
                    format!("{number}.\u{a0}**{title}**\u{a0}👈"),
                    Style::Primary,
                )
            } else {
                (format!("{number}.\u{a0}{title}"), Style::Plain)
            };
            entries.push(line);
            let open = LearnButton::Lesson(index);
            lesson_buttons.push(Button::new(style, number.to_string(), &open));
        }
        lines.extend([heading, entries.join(" · ")]);
    }

    let rules_label = say!(words, "button-rules");
    let mut last_row = vec![Button::new(Style::Plain, rules_label, &LearnButton::Rules)];
    last_row.extend(practice_buttons(words));
    Draft::from_lines(lines)
        .with_buttons(lesson_buttons)
        .with_buttons(last_row)
}

pub fn rules(words: Words) -> Draft {
    let mut buttons = vec![contents_button(words)];
    buttons.extend(practice_buttons(words));
    Draft::new(say!(words, "rules-card")).with_buttons(buttons)
}

pub fn contents_button(words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-contents"),
        &LearnButton::Contents,
    )
}

/// An easy game and an easy puzzle, for someone who has learnt the rules.
pub fn practice_buttons(words: Words) -> [Button; 2] {
    [
        Button::new(
            Style::Primary,
            say!(words, "button-play-computer"),
            &LobbyButton::Computer(Level::ALL[0]),
        ),
        Button::new(
            Style::Plain,
            say!(words, "button-try-puzzle"),
            &PuzzleButton::Fresh(Difficulty::Easy),
        ),
    ]
}
