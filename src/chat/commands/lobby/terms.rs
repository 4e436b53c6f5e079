//! The options that set a game's terms: its position, variant, time, colours and rating.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Opt, Rejection, VARIANT, choices},
        effects::Suggestion,
        words::side,
    },
    model::{Terms, TimeControl},
    rules::{Color, Position, Variant},
};

pub const COLOR: Opt<ColorChoice> = Opt::new("color");
pub const POSITION: Opt<String> = Opt::new("position");
pub const RATED: Opt<bool> = Opt::new("rated");
pub const TIME: Opt<String> =
    Opt::new("time").suggested_by(|cx, text| Box::pin(async { Ok(suggest_times(cx, text)) }));

#[derive(Clone, Copy)]
pub struct ColorChoice {
    /// `None` stands for a random side.
    color: Option<Color>,
}

choices!(
    ColorChoice,
    [Some(Color::White), Some(Color::Black), None].map(|color| ColorChoice { color }),
    |choice: ColorChoice| choice.color.map_or("random", side)
);

/// What is appended to a partly typed time, to find the times that it could become.
const TIME_ENDINGS: [&str; 9] = ["", "+0", "+5", "0", "5", "s", "m", "h", "d"];

const USUAL_TIMES: [&str; 10] = [
    "3d", "1d", "12h", "1h", "5m", "30s", "15+10", "10+5", "5+3", "7d",
];

/// The terms that the command's options ask for. A button has none, and so gets the defaults.
pub fn terms(cx: &Context) -> Answer<Terms> {
    let position = POSITION.get(cx);
    let variant = VARIANT
        .get(cx)
        .unwrap_or_else(|| implied_variant(position.as_deref()));
    let start = match &position {
        Some(text) => Position::parse(text, variant)
            .map_err(|error| Rejection::Because(cx.words.position_refusal(&error, variant)))?,
        None => variant.start(),
    };

    let time_control = time_control(cx)?
        .or(cx.caller.server_settings().time_control)
        .unwrap_or_default();
    let may_be_rated = position.is_none() && variant != Variant::Vela;
    let rated = RATED.get(cx).unwrap_or(may_be_rated);
    Ok(Terms {
        color: COLOR.get(cx).and_then(|choice| choice.color),
        ..Terms::new(start, time_control, rated)
    })
}

/// The first variant that the position fits. One that is five points wide can only be dimy.
fn implied_variant(position: Option<&str>) -> Variant {
    let Some(text) = position else {
        return Variant::default();
    };
    let mut variants = Variant::ALL.iter().copied();
    let fitting = variants.find(|&variant| Position::parse(text, variant).is_ok());
    fitting.unwrap_or_default()
}

/// The `time` option, if it was given.
pub fn time_control(cx: &Context) -> Answer<Option<TimeControl>> {
    let Some(text) = TIME.get(cx) else {
        return Ok(None);
    };
    match Suggestion::value_of(&text).parse() {
        Ok(control) => Ok(Some(control)),
        Err(error) => Err(Rejection::Because(cx.words.time_refusal(&error, &text))),
    }
}

/// Suggests the times that the text could become, or else the usual times.
fn suggest_times(cx: &Context, text: &str) -> Vec<Suggestion> {
    let typed = Suggestion::value_of(text);
    let mut controls: Vec<TimeControl> = TIME_ENDINGS
        .iter()
        .filter_map(|ending| format!("{typed}{ending}").parse().ok())
        .collect();
    if controls.is_empty() {
        controls = USUAL_TIMES
            .iter()
            .filter_map(|time| time.parse().ok())
            .collect();
    }

    controls
        .into_iter()
        .map(|control| Suggestion::new(control.to_string(), &cx.words.time_control(control)))
        .collect()
}
