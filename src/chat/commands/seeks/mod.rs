//! `/seek`: a game against anyone, on any server.

use super::{
    kit::{Access, Answer, Command, Context, Opt, Rejection, VARIANT},
    lobby::{RATED, may_open_thread, permission_warning},
};
use crate::{
    chat::{
        controls::{LobbyButton, SeekButton},
        effects::{Button, Draft, Style, Suggestion},
        words::markup,
    },
    host::{Refusal, SeekOutcome},
    model::{Seek, Terms, TimeControl},
};

const TIME: Opt<String> = Opt::new("time")
    .about("seek-time")
    .suggested_by(|cx, _| Box::pin(async { Ok(times(cx)) }));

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
    if permission_warning(cx).is_some() {
        return Err(Refusal::CannotSeekHere.into());
    }
    tell(
        cx,
        cx.host
            .seeks()
            .open(&cx.caller, terms, may_open_thread(cx))
            .await?,
        String::new(),
    )
    .await
}

fn time_control(cx: &Context) -> Answer<TimeControl> {
    let Some(text) = TIME.get(cx) else {
        return Ok(Seek::TIMES[0]);
    };
    Suggestion::value_of(&text)
        .parse()
        .ok()
        .filter(|control| Seek::TIMES.contains(control))
        .ok_or_else(|| {
            let times = Seek::TIMES.map(markup::code).join(", ");
            Rejection::Because(say!(
                cx.words,
                "seek-bad-time",
                typed = markup::quote(&text),
                times = times
            ))
        })
}

fn times(cx: &Context) -> Vec<Suggestion> {
    Seek::TIMES
        .map(|control| Suggestion::new(control.to_string(), &cx.words.time_control(control)))
        .into()
}

pub(super) async fn press(cx: &Context<'_>, button: SeekButton) -> Answer {
    match button {
        SeekButton::Cancel(own) => {
            cx.host.seeks().cancel(&cx.caller, own).await?;
            Ok(cx.show(Draft::new(say!(cx.words, "seek-cancelled"))))
        }
        SeekButton::Take(own, theirs) => {
            tell(
                cx,
                cx.host.seeks().take(&cx.caller, own, theirs).await?,
                say!(cx.words, "seek-taken"),
            )
            .await
        }
        SeekButton::Block(game) => {
            let state = cx.host.lookup().by_button(&cx.caller, game).await?;
            cx.host.blocks().block_opponent(&cx.caller, &state).await?;
            Ok(cx.show(Draft::new(say!(cx.words, "blocked"))))
        }
    }
}

async fn tell(cx: &Context<'_>, sought: SeekOutcome, if_waiting: String) -> Answer {
    let words = cx.words;
    let (own, others) = match sought {
        SeekOutcome::Begun(acted) => return Ok(cx.confirm(say!(words, "seek-found"), acted)),
        SeekOutcome::Paired => return Ok(cx.show(Draft::new(say!(words, "seek-found")))),
        SeekOutcome::Waiting(own, others) => (own, others),
    };
    let terms =
        |seek: &Seek| words.terms(seek.terms.start, seek.terms.rated, seek.terms.time_control);
    let mut lines = vec![
        if_waiting,
        say!(
            words,
            "seek-waiting",
            terms = terms(&own),
            expiry = markup::countdown(own.expires_at())
        ),
    ];
    lines.extend((!others.is_empty()).then(|| say!(words, "seek-others")));
    let mut takes = Vec::new();
    for (other, number) in others.iter().zip(1..) {
        // Not the nickname, which would hint at their server.
        let name = other
            .player
            .identity
            .as_ref()
            .map_or("", |identity| &identity.name);
        lines.push(format!(
            "{} {} · {}",
            markup::code(number),
            markup::name(name),
            terms(other)
        ));
        let label = say!(
            words,
            "button-take-seek",
            number = number,
            time = other.terms.time_control.to_string()
        );
        takes.push(Button::new(
            Style::Success,
            label,
            &SeekButton::Take(own.reference(), other.reference()),
        ));
    }
    let level = cx
        .host
        .computer()
        .level_for(&cx.caller)
        .await?
        .unwrap_or_default();
    Ok(
        cx.show(Draft::from_lines(lines).with_buttons(takes).with_buttons([
            Button::new(
                Style::Primary,
                say!(words, "button-play-computer"),
                &LobbyButton::Computer(level),
            ),
            Button::new(
                Style::Plain,
                say!(words, "button-cancel"),
                &SeekButton::Cancel(own.reference()),
            ),
        ])),
    )
}
