//! Joining, withdrawing and `/tournament standings`.

use super::subject::{TOURNAMENT, subject};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        effects::{Draft, Effect},
        views::{
            Audience,
            tournament::{news, parts::title, standings},
        },
        words::Words,
    },
    model::{Phase, Tournament},
};

pub const STANDINGS: Command = Command {
    name: "tournament standings",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[TOURNAMENT.parameter],
    run: |cx| Box::pin(first_page(cx)),
};

async fn first_page(cx: &Context<'_>) -> Answer {
    let audience = if cx.caller.is_in_allowed_channel() {
        Audience::around(&cx.caller)
    } else {
        cx.audience(None)
    };
    Ok(cx.post(page(cx, &subject(cx).await?, 0, audience)))
}

/// In private, so that nobody turns the page under another reader.
pub fn turn_page(cx: &Context<'_>, tournament: &Tournament, number: i64) -> Response {
    cx.show(page(cx, tournament, number, cx.audience(None)))
}

fn page(cx: &Context, tournament: &Tournament, number: i64, audience: Audience) -> Draft {
    match (tournament.fixtures.is_empty(), tournament.is_over()) {
        (true, true) => news::ending(tournament, audience.words),
        (true, false) => news::poster(tournament, audience.words),
        (false, _) => standings::page(tournament, number, cx.caller.user(), audience),
    }
}

pub async fn join(cx: &Context<'_>, seen: &Tournament, on_poster: bool) -> Answer {
    let tournament = cx.host.tournaments().join(&cx.caller, seen).await?;
    let name = title(&tournament.plan.name);
    let told = if tournament.fixtures.is_empty() {
        say!(cx.words, "tournament-joined", name = name)
    } else {
        say!(cx.words, "tournament-joined-late", name = name)
    };
    Ok(answer(&tournament, on_poster, told))
}

pub async fn withdraw(cx: &Context<'_>, seen: &Tournament, on_poster: bool) -> Answer {
    let tournament = cx.host.tournaments().withdraw(&cx.caller, seen).await?;
    let (name, button) = (
        title(&tournament.plan.name),
        say!(Words::new(tournament.language()), "button-join"),
    );
    let told = if tournament.phase == Phase::Open {
        say!(cx.words, "tournament-withdrawn", name = name)
    } else {
        say!(
            cx.words,
            "tournament-withdrawn-late",
            name = name,
            button = button
        )
    };
    Ok(answer(&tournament, on_poster, told))
}

fn answer(tournament: &Tournament, on_poster: bool, told: String) -> Response {
    let poster = on_poster.then(|| news::poster(tournament, Words::new(tournament.language())));
    poster
        .map(Response::update)
        .unwrap_or_default()
        .and(Effect::Reply(Draft::new(told)))
}
