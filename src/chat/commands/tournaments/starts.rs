//! The option that says when a tournament starts.

use std::time::Duration;

use crate::{
    chat::{
        commands::kit::{Answer, Context, Opt, Rejection},
        effects::Suggestion,
        words::{Words, markup},
    },
    model::{StartError, StartMoment, read_start},
};

pub const STARTS: Opt<String> =
    Opt::new("starts").suggested_by(|cx, text| Box::pin(async { Ok(suggest(cx, text)) }));

/// These are offered while nothing has been typed.
const USUAL_STARTS: [&str; 3] = ["in 15m", "in 1h", "in 1d"];

pub fn start_moment(cx: &Context) -> Answer<Option<StartMoment>> {
    let Some(text) = STARTS.get(cx) else {
        return Ok(None);
    };
    let typed = Suggestion::value_of(&text);
    match read_start(typed, cx.host.now()) {
        Ok(moment) => Ok(Some(moment)),
        Err(error) => Err(Rejection::Because(refusal(cx.words, &error, typed))),
    }
}

fn refusal(words: Words, error: &StartError, typed: &str) -> String {
    let typed = markup::quote(typed);
    match error {
        StartError::Unreadable => say!(words, "starts-unreadable", typed = typed),
        StartError::Unexplained(word) => {
            let word = markup::quote(word);
            say!(words, "starts-unexplained", typed = typed, word = word)
        }
        StartError::NoZone => say!(words, "starts-no-zone", typed = typed),
        StartError::NothingFits => say!(words, "starts-nothing-fits", typed = typed),
        StartError::Ambiguous(moments) => {
            let mut lines = vec![say!(words, "starts-ambiguous", typed = typed)];
            lines.extend(moments.iter().map(markup::code));
            lines.join("\n")
        }
        StartError::Past => say!(words, "starts-past", typed = typed),
        StartError::TooFar => say!(words, "starts-too-far", typed = typed),
    }
}

/// Suggests each moment that the text may stand for, so that it is seen before it is sent.
fn suggest(cx: &Context, text: &str) -> Vec<Suggestion> {
    let now = cx.host.now();
    let typed = Suggestion::value_of(text);
    let moments = match read_start(typed, now) {
        Ok(moment) => vec![moment],
        Err(StartError::Ambiguous(moments)) => moments,
        Err(_) if typed.is_empty() => USUAL_STARTS
            .iter()
            .filter_map(|start| read_start(start, now).ok())
            .collect(),
        Err(_) => Vec::new(),
    };

    let mut suggestions = Vec::new();
    for moment in moments {
        let wait = cx.words.span(rounded(moment.time.since(now)));
        let weekday = moment.weekday();
        let remark = say!(
            cx.words,
            "starts-suggestion",
            weekday = weekday,
            wait = wait
        );
        suggestions.push(Suggestion::new(moment.to_string(), &remark));
    }
    suggestions
}

/// Rounds to days, hours or minutes, whichever is the largest that `wait` holds twice.
fn rounded(wait: Duration) -> Duration {
    let seconds = wait.as_secs();
    let unit = [24 * 3600, 3600, 60]
        .into_iter()
        .find(|unit| seconds >= 2 * unit)
        .unwrap_or(1);
    Duration::from_secs((seconds + unit / 2) / unit * unit)
}
