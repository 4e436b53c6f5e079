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
    let (words, spot) = (study.audience.words, study.spot);
    let key = |&level: &Level| {
        let label = say!(words, "button-level", level = level.number());
        Button::new(
            Style::Success,
            label,
            &ExploreButton::Computer(spot, color, level),
        )
    };
    let question = study.page([say!(words, "explore-ask-level", side = side(color))]);
    let other_side = say!(words, "button-play-as", side = side(!color));
    Level::ALL
        .chunks(LEVELS_PER_ROW)
        .fold(question, |draft, row| {
            draft.with_buttons(row.iter().map(key))
        })
        .with_buttons([
            study.back_button(),
            Button::new(
                Style::Plain,
                other_side,
                &ExploreButton::AskLevel(spot, !color),
            ),
        ])
}

/// In private, as the board is.
pub async fn computer(cx: &Context<'_>, study: &Study, color: Color, level: Level) -> Answer {
    lobby::play_computer(cx, level, terms(cx, study, color)?, true).await
}

/// A button cannot pick a person, so it also gives the command that can.
pub fn ask_side(study: &Study) -> Draft {
    let (words, position) = (study.audience.words, study.position());
    let command = markup::code(format!(
        "/challenge position:{position} variant:{} opponent:",
        position.variant()
    ));
    let keys = Color::ALL.map(|color| {
        let label = say!(words, "button-play-as", side = side(color));
        Button::new(
            Style::Success,
            label,
            &ExploreButton::Challenge(study.spot, color),
        )
    });
    study
        .page([say!(words, "explore-ask-side", command = command)])
        .with_buttons(keys)
        .with_buttons([study.back_button()])
}

pub async fn challenge(cx: &Context<'_>, study: &Study, color: Color) -> Answer {
    lobby::challenge_on(cx, terms(cx, study, color)?).await
}

fn terms(cx: &Context, study: &Study, color: Color) -> Answer<Terms> {
    Ok(Terms {
        start: study.position(),
        rated: false,
        color: Some(color),
        ..lobby::terms(cx)?
    })
}
