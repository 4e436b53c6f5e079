//! `/seek`: a game against anyone, on any server.

use super::{
    kit::{Access, Answer, Command, Context, Opt, Rejection, Response, VARIANT},
    lobby::{RATED, may_open_thread, permission_warning},
};
use crate::{
    chat::{
        controls::{HomeButton, SeekButton},
        effects::{Button, Draft, Style, Suggestion},
        words::{Words, markup},
    },
    host::{Refusal, SeekOutcome},
    model::{Seek, Terms, TimeControl},
    rules::Variant,
};

const TIME: Opt<String> = Opt::new("time")
    .about("seek-time")
    .suggested_by(|cx, _| Box::pin(async { Ok(suggest_times(cx)) }));

pub const SEEK: Command = Command {
    name: "seek",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[TIME.parameter, VARIANT.parameter, RATED.parameter],
    run: |cx| Box::pin(seek(cx)),
};

async fn seek(cx: &Context<'_>) -> Answer {
    let start = VARIANT.get(cx).unwrap_or_default().start();
    let terms = Terms::new(start, time_control(cx)?, RATED.get(cx).unwrap_or(true));
    open(cx, terms).await
}

async fn open(cx: &Context<'_>, terms: Terms) -> Answer {
    // The game may start when the caller is away, so the bot must be able to post here unasked.
    if permission_warning(cx).is_some() {
        return Err(Refusal::CannotSeekHere.into());
    }

    let seeks = cx.host.seeks();
    let outcome = seeks.open(&cx.caller, terms, may_open_thread(cx)).await?;
    Ok(report(cx, outcome, None))
}

/// The `time` option, which must be one of the few times that seeks offer.
fn time_control(cx: &Context) -> Answer<TimeControl> {
    let Some(text) = TIME.get(cx) else {
        return Ok(Seek::TIMES[0]);
    };
    if let Ok(control) = Suggestion::value_of(&text).parse()
        && Seek::TIMES.contains(&control)
    {
        return Ok(control);
    }

    let typed = markup::quote(&text);
    let times = Seek::TIMES.map(markup::code).join(", ");
    let cause = say!(cx.words, "seek-bad-time", typed = typed, times = times);
    Err(Rejection::Because(cause))
}

fn suggest_times(cx: &Context) -> Vec<Suggestion> {
    Seek::TIMES
        .map(|control| Suggestion::new(control.to_string(), &cx.words.time_control(control)))
        .into()
}

pub(super) async fn press(cx: &Context<'_>, button: SeekButton) -> Answer {
    match button {
        SeekButton::Open(time) if Seek::TIMES.contains(&time) => {
            open(cx, Terms::new(Variant::Standard.start(), time, true)).await
        }
        SeekButton::Open(_) => Err(cx.unknown_button()),
        SeekButton::Cancel(own) => {
            cx.host.seeks().cancel(&cx.caller, own).await?;
            Ok(cx.show(Draft::new(say!(cx.words, "seek-cancelled"))))
        }
        SeekButton::Take(own, theirs) => {
            let outcome = cx.host.seeks().take(&cx.caller, own, theirs).await?;
            Ok(report(cx, outcome, Some(say!(cx.words, "seek-taken"))))
        }
        SeekButton::Block(game) => {
            let state = cx.host.lookup().by_button(&cx.caller, game).await?;
            cx.host.blocks().block_opponent(&cx.caller, &state).await?;
            Ok(cx.show(Draft::new(say!(cx.words, "blocked"))))
        }
    }
}

/// Tells the caller what came of their seek. `why_waiting` is said first if they have no game yet.
fn report(cx: &Context<'_>, outcome: SeekOutcome, why_waiting: Option<String>) -> Response {
    let words = cx.words;
    let (own, others) = match outcome {
        SeekOutcome::Begun(acted) => return cx.acknowledge(say!(words, "seek-found"), acted),
        SeekOutcome::Paired => return cx.show(Draft::new(say!(words, "seek-found"))),
        SeekOutcome::Waiting(own, others) => (own, others),
    };

    let mut lines = Vec::from_iter(why_waiting);
    lines.push(say!(
        words,
        "seek-waiting",
        terms = terms_text(&own, words),
        expiry = markup::countdown(own.expires_at())
    ));
    if !others.is_empty() {
        lines.push(say!(words, "seek-others"));
    }

    let mut take_buttons = Vec::new();
    for (other, number) in others.iter().zip(1..) {
        lines.push(other_seek_line(other, number, words));
        let time = other.terms.time_control.to_string();
        let label = say!(words, "button-take-seek", number = number, time = time);
        let take = SeekButton::Take(own.reference(), other.reference());
        take_buttons.push(Button::new(Style::Success, label, &take));
    }

    let cancel = SeekButton::Cancel(own.reference());
    let last_row = [
        Button::new(
            Style::Primary,
            say!(words, "button-play-computer"),
            &HomeButton::Computer,
        ),
        Button::new(Style::Plain, say!(words, "button-end-seek"), &cancel),
    ];
    let draft = Draft::from_lines(lines)
        .with_buttons(take_buttons)
        .with_buttons(last_row);
    cx.show(draft)
}

fn other_seek_line(seek: &Seek, number: usize, words: Words) -> String {
    // A nickname would hint at the player's server, so their global name is shown.
    let identity = seek.player.identity.as_ref();
    let name = markup::name(identity.map_or("", |identity| &identity.name));
    let number = markup::code(number);
    let terms = terms_text(seek, words);
    if seek.player.is_listed_globally() {
        format!("{number} {name} ({}) · {terms}", seek.rating)
    } else {
        format!("{number} {name} · {terms}")
    }
}

fn terms_text(seek: &Seek, words: Words) -> String {
    words.terms(seek.terms.start, seek.terms.rated, seek.terms.time_control)
}
