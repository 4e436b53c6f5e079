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
    model::{Rung, Terms},
    rules::Color,
};

pub async fn ask_opponent(cx: &Context<'_>, study: &Study, color: Color) -> Answer {
    let words = study.audience.words;
    let question = say!(words, "explore-ask-opponent", side = side(color));
    let play = |rung| ExploreButton::Computer(study.spot, color, rung);
    let draft = lobby::ask_opponent(cx, question, play).await?;

    let label = say!(words, "button-play-as", side = side(!color));
    let switch_sides = ExploreButton::AskOpponent(study.spot, !color);
    Ok(cx.show(draft.with_buttons([
        study.back_button(),
        Button::new(Style::Plain, label, &switch_sides),
    ])))
}

/// Starts a game against the computer. It is private, as the analysis board is.
pub async fn computer(cx: &Context<'_>, study: &Study, color: Color, rung: Rung) -> Answer {
    lobby::play_computer(cx, rung, terms(cx, study, color)?, true).await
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
