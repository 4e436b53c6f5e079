//! Copying or posting the analysis board's position. The engine's opinion is never included.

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

/// The message's text is only the position, because a phone copies a message whole. The attached
/// record has the turns that led there.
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

/// Shows the position to the channel, with a button by which anyone can explore it.
pub fn post(cx: &Context, study: &Study) -> Response {
    let audience = Audience {
        flipped: study.spot.flipped,
        ..Audience::around(&cx.caller)
    };
    let words = audience.words;
    let position = study.position();

    let heading = say!(
        words,
        "explore-posted",
        player = cx.caller_name(),
        variant = words.variant(position.variant())
    );
    let lines = [heading, markup::code(position)];
    let explore = ExploreButton::Position(position.into());
    let button = Button::new(Style::Plain, say!(words, "button-explore"), &explore);
    cx.post(study.draft(audience, lines).with_buttons([button]))
}
