//! The parameters that say what a game will be like.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Opt, Rejection, VARIANT, choices},
        effects::Suggestion,
        words::side,
    },
    model::{Terms, TimeControl},
    rules::{Color, Position, Variant},
};

pub const COLOR: Opt<Wish> = Opt::new("color");
pub const POSITION: Opt<String> = Opt::new("position");
pub const RATED: Opt<bool> = Opt::new("rated");
pub const TIME: Opt<String> =
    Opt::new("time").suggested_by(|cx, text| Box::pin(async { Ok(suggest_times(cx, text)) }));

/// A side, or whichever the lot gives.
#[derive(Clone, Copy)]
pub struct Wish(pub Option<Color>);

choices!(
    Wish,
    [Some(Color::White), Some(Color::Black), None].map(Wish),
    |wish: Wish| wish.0.map_or("random", side)
);

const USUAL_TIMES: [&str; 10] = [
    "3d", "1d", "12h", "1h", "5m", "30s", "15+10", "10+5", "5+3", "7d",
];

pub fn terms(cx: &Context) -> Answer<Terms> {
    let position = POSITION.get(cx);
    let position = position.as_deref();
    let fits =
        |variant: &&Variant| position.is_some_and(|text| Position::parse(text, **variant).is_ok());
    // A position five points wide can only be dimy's.
    let implied = Variant::ALL
        .iter()
        .find(fits)
        .filter(|_| VARIANT.get(cx).is_none());
    let variant = implied
        .copied()
        .unwrap_or(VARIANT.get(cx).unwrap_or_default());
    let start = position.map_or(Ok(variant.start()), |text| Position::parse(text, variant));
    let start =
        start.map_err(|error| Rejection::Because(cx.words.position_refusal(&error, variant)))?;
    let time_control = time_control(cx)?
        .or(cx.caller.server_settings().time_control)
        .unwrap_or_default();
    let rated = RATED
        .get(cx)
        .unwrap_or(position.is_none() && variant != Variant::Vela);
    Ok(Terms {
        color: COLOR.get(cx).and_then(|wish| wish.0),
        ..Terms::new(start, time_control, rated)
    })
}

pub fn time_control(cx: &Context) -> Answer<Option<TimeControl>> {
    let read = |text: String| {
        Suggestion::value_of(&text)
            .parse()
            .map_err(|error| Rejection::Because(cx.words.time_refusal(&error, &text)))
    };
    TIME.get(cx).map(read).transpose()
}

/// What the text could become, or else the usual times.
fn suggest_times(cx: &Context, text: &str) -> Vec<Suggestion> {
    let typed = Suggestion::value_of(text);
    let completed =
        ["", "+0", "+5", "0", "5", "s", "m", "h", "d"].map(|ending| format!("{typed}{ending}"));
    let mut controls: Vec<_> = completed
        .iter()
        .filter_map(|text| text.parse::<TimeControl>().ok())
        .collect();
    if controls.is_empty() {
        controls.extend(
            USUAL_TIMES
                .into_iter()
                .filter_map(|text| text.parse::<TimeControl>().ok()),
        );
    }
    controls
        .into_iter()
        .map(|control| Suggestion::new(control.to_string(), &cx.words.time_control(control)))
        .collect()
}
