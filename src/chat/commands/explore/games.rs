//! Games that start from the position on an analysis board.

use super::study::Study;
use crate::{
    chat::{
        commands::{
            kit::{Answer, Context},
            lobby,
        },
        controls::ExploreButton,
        effects::{Button, Draft, Style},
        words::{markup, side},
    },
    model::{Level, Terms},
    rules::Color,
};

const LEVELS_PER_ROW: usize = 3;

pub fn ask_level(study: &Study, color: Color) -> Draft {
    let words = study.audience.words;
    let level_button = |&level: &Level| {
        let label = say!(words, "button-level", level = level.number());
        let play = ExploreButton::Computer(study.spot, color, level);
        Button::new(Style::Success, label, &play)
    };

    let mut draft = study.page([say!(words, "explore-ask-level", side = side(color))]);
    for row in Level::ALL.chunks(LEVELS_PER_ROW) {
        draft = draft.with_buttons(row.iter().map(level_button));
    }

    let label = say!(words, "button-play-as", side = side(!color));
    let switch_sides = ExploreButton::AskLevel(study.spot, !color);
    draft.with_buttons([
        study.back_button(),
        Button::new(Style::Plain, label, &switch_sides),
    ])
}

/// Starts a game against the computer. It is private, as the analysis board is.
pub async fn computer(cx: &Context<'_>, study: &Study, color: Color, level: Level) -> Answer {
    lobby::play_computer(cx, level, terms(cx, study, color)?, true).await
}

/// The buttons make an open challenge. A button cannot pick a person, so the text also gives the
/// command that can.
pub fn ask_side(study: &Study) -> Draft {
    let words = study.audience.words;
    let position = study.position();
    let command = markup::code(format!(
        "/challenge position:{position} variant:{} opponent:",
        position.variant()
    ));
    let side_buttons = Color::ALL.map(|color| {
        let label = say!(words, "button-play-as", side = side(color));
        let challenge = ExploreButton::Challenge(study.spot, color);
        Button::new(Style::Success, label, &challenge)
    });
    study
        .page([say!(words, "explore-ask-side", command = command)])
        .with_buttons(side_buttons)
        .with_buttons([study.back_button()])
}

pub async fn challenge(cx: &Context<'_>, study: &Study, color: Color) -> Answer {
    lobby::challenge_on(cx, None, terms(cx, study, color)?).await
}

fn terms(cx: &Context, study: &Study, color: Color) -> Answer<Terms> {
    Ok(Terms {
        start: study.position(),
        rated: false,
        color: Some(color),
        ..lobby::terms(cx)?
    })
}
