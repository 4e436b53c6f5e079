//! The parameters that say what a game will be like.

use crate::{
    chat::{
        Parameter, ParameterKind, Suggestion,
        context::{Context, Halt, Outcome},
        markup,
        phrases::side,
    },
    model::{Terms, TimeControl},
    rules::{Color, Position, Variant},
};

pub const COLOR: Parameter = Parameter::new("color", ParameterKind::Choice(|| vec!["white", "black", "random"]));
pub const POSITION: Parameter = Parameter::new("position", ParameterKind::Text);
pub const TIME: Parameter =
    Parameter::new("time", ParameterKind::SuggestedText(|cx, text| Box::pin(async { Ok(suggest_times(cx, text)) })));

const USUAL_TIMES: [&str; 10] = ["3d", "1d", "12h", "1h", "5m", "30s", "15+10", "10+5", "5+3", "7d"];

pub fn terms(cx: &Context) -> Outcome<Terms> {
    let position = cx.text("position");
    let fits = |variant: &&Variant| position.is_some_and(|text| Position::parse(text, **variant).is_ok());
    // A position five points wide can only be dimy's.
    let implied = Variant::ALL.iter().find(fits).filter(|_| cx.text("variant").is_none());
    let variant = implied.copied().unwrap_or(cx.variant());
    let start = position.map_or(Ok(variant.start()), |text| Position::parse(text, variant));
    Ok(Terms {
        start: start.map_err(|error| Halt::Told(cx.words.position_refusal(&error, variant)))?,
        time_control: time_control(cx)?.or(cx.caller.server_settings().time_control).unwrap_or_default(),
        rated: cx.switch("rated").unwrap_or(position.is_none()),
        color: Color::ALL.into_iter().find(|&color| cx.text("color") == Some(side(color))),
    })
}

pub fn time_control(cx: &Context) -> Outcome<Option<TimeControl>> {
    let read = |text| {
        TimeControl::parse(Suggestion::value_of(text))
            .ok_or_else(|| Halt::Told(say!(cx.words, "bad-time", typed = markup::quote(text))))
    };
    cx.text("time").map(read).transpose()
}

/// What the text could become, or else the usual times.
fn suggest_times(cx: &Context, text: &str) -> Vec<Suggestion> {
    let typed = Suggestion::value_of(text);
    let completed = ["", "+0", "+5", "0", "5", "s", "m", "h", "d"].map(|ending| format!("{typed}{ending}"));
    let mut controls: Vec<_> = completed.iter().filter_map(|text| TimeControl::parse(text)).collect();
    if controls.is_empty() {
        controls.extend(USUAL_TIMES.into_iter().filter_map(TimeControl::parse));
    }
    controls.into_iter().map(|control| Suggestion::new(control.to_string(), &cx.words.time_control(control))).collect()
}
