//! Taking a position away from the analysis board. None of the engine's opinion goes with it.

use super::study::Study;
use crate::{
    chat::{
        commands::kit::{Context, Response},
        controls::ExploreButton,
        effects::{Button, Content, Draft, Figure, Style},
        views::Audience,
        words::markup,
    },
    rules::record::Record,
};

/// The position is all of the message's text, as a phone copies a message whole. The file has the way there.
pub fn copy(study: &Study) -> Response {
    let content = Content::File {
        name: "fanorona.txt".into(),
        text: Record::new(study.game.clone()).to_string(),
    };
    let record = Figure {
        content,
        alt: say!(study.audience.words, "alt-record"),
    };
    Response::reply(Draft::new(markup::code(study.position())).with_file(record))
}

pub fn post(cx: &Context, study: &Study) -> Response {
    let (audience, position) = (
        Audience {
            flipped: study.spot.flipped,
            ..Audience::around(&cx.caller)
        },
        study.position(),
    );
    let (words, player) = (
        audience.words,
        markup::name(cx.caller.identity.shown_name()),
    );
    let lines = [
        say!(
            words,
            "explore-posted",
            player = player,
            variant = words.variant(position.variant())
        ),
        markup::code(position),
    ];
    let explore = Button::new(
        Style::Plain,
        say!(words, "button-explore"),
        &ExploreButton::Position(position.into()),
    );
    cx.post(study.draft(audience, lines).with_buttons([explore]))
}
