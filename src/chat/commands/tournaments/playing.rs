//! Joining, withdrawing and `/tournament standings`.

use super::subject::{TOURNAMENT, chosen_tournament};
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
    let tournament = chosen_tournament(cx).await?;
    Ok(cx.post(page(cx, &tournament, 0, audience)))
}

/// Answers in private, so that nobody turns a page that someone else is reading.
pub fn turn_page(cx: &Context<'_>, tournament: &Tournament, number: i64) -> Response {
    cx.show(page(cx, tournament, number, cx.audience(None)))
}

/// A page of the standings. Until a round is paired there are none, so it shows the latest news.
fn page(cx: &Context, tournament: &Tournament, number: i64, audience: Audience) -> Draft {
    if !tournament.fixtures.is_empty() {
        standings::page(tournament, number, cx.caller.user(), audience)
    } else if tournament.is_over() {
        news::ending(tournament, audience.words)
    } else {
        news::poster(tournament, audience.words)
    }
}

pub async fn join(cx: &Context<'_>, seen: &Tournament, on_poster: bool) -> Answer {
    let tournament = cx.host.tournaments().join(&cx.caller, seen).await?;
    let name = title(&tournament.plan.name);
    let done = if tournament.fixtures.is_empty() {
        say!(cx.words, "tournament-joined", name = name)
    } else {
        say!(cx.words, "tournament-joined-late", name = name)
    };
    Ok(entry_changed(&tournament, on_poster, done))
}

pub async fn withdraw(cx: &Context<'_>, seen: &Tournament, on_poster: bool) -> Answer {
    let tournament = cx.host.tournaments().withdraw(&cx.caller, seen).await?;
    let name = title(&tournament.plan.name);
    let done = if tournament.phase == Phase::Open {
        say!(cx.words, "tournament-withdrawn", name = name)
    } else {
        let button = say!(Words::new(tournament.language()), "button-join");
        say!(
            cx.words,
            "tournament-withdrawn-late",
            name = name,
            button = button
        )
    };
    Ok(entry_changed(&tournament, on_poster, done))
}

/// Tells the caller `done`. If they pressed a button of the poster, that is updated first.
fn entry_changed(tournament: &Tournament, on_poster: bool, done: String) -> Response {
    let reply = Draft::new(done);
    if !on_poster {
        return Response::reply(reply);
    }
    let poster = news::poster(tournament, Words::new(tournament.language()));
    Response::update(poster).and(Effect::Reply(reply))
}
