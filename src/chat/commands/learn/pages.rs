//! The contents and the rules card.

use super::lessons::{FIRST_VELA_LESSON, LESSONS, RULE_LESSONS};
use crate::{
    chat::{
        controls::{LearnButton, LobbyButton, PuzzleButton},
        effects::{Button, Draft, Style},
        views::Audience,
        words::Words,
    },
    engine::Difficulty,
    model::Level,
    rules::Variant,
};

/// It points out the lesson at the `bookmark`.
pub fn contents(words: Words, bookmark: usize) -> Draft {
    let entry = |index: usize| {
        let title = LESSONS[index].text(words, "-title");
        if index == bookmark {
            format!("{}. **{title}** 👈", index + 1)
        } else {
            format!("{}. {title}", index + 1)
        }
    };
    let rules = [say!(words, "lessons-of-rules")]
        .into_iter()
        .chain((0..RULE_LESSONS).map(entry));
    let strategy = [say!(words, "lessons-of-strategy")]
        .into_iter()
        .chain((RULE_LESSONS..FIRST_VELA_LESSON).map(entry));
    let vela = [say!(words, "lessons-of-vela")]
        .into_iter()
        .chain((FIRST_VELA_LESSON..LESSONS.len()).map(entry));
    let numbers = (0..LESSONS.len()).map(|index| {
        let style = if index == bookmark {
            Style::Primary
        } else {
            Style::Plain
        };
        Button::new(style, (index + 1).to_string(), &LearnButton::Lesson(index))
    });
    let card = Button::new(
        Style::Plain,
        say!(words, "button-rules"),
        &LearnButton::Rules,
    );
    Draft::from_lines(rules.chain(strategy).chain(vela))
        .with_buttons(numbers)
        .with_buttons([card].into_iter().chain(ways_on(words)))
}

pub fn rules(audience: Audience) -> Draft {
    let (words, start) = (audience.words, Variant::Standard.start());
    let scene = audience.scene(start, words.side_nameplates(), words.footer(start, None));
    audience
        .draft(scene, [say!(words, "rules-card")])
        .with_buttons([contents_button(words)].into_iter().chain(ways_on(words)))
}

pub fn contents_button(words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-contents"),
        &LearnButton::Contents,
    )
}

/// For someone who knows the rules.
pub fn ways_on(words: Words) -> [Button; 2] {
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
