//! Joining, **Ready**, withdrawing and `/tournament standings`.

use super::subject::{TOURNAMENT, chosen_with_results};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        effects::{Draft, Effect},
        views::{
            Audience,
            tournament::{ending, parts::title, poster, standings},
        },
        words::Words,
    },
    model::{ChannelId, Entrant, Phase, Tournament},
};

pub const STANDINGS: Command = Command {
    name: "tournament standings",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[TOURNAMENT.parameter],
    run: |cx| Box::pin(first_page(cx)),
};

async fn first_page(cx: &Context<'_>) -> Answer {
    let audience = cx.audience_of_post();
    let tournament = chosen_with_results(cx).await?;
    Ok(cx.post(page(cx, &tournament, 0, audience).await?))
}

/// Answers in private, so that nobody turns a page that someone else is reading.
pub async fn turn_page(cx: &Context<'_>, tournament: &Tournament, number: i64) -> Answer {
    Ok(cx.show(page(cx, tournament, number, cx.audience(None)).await?))
}

/// A page of the standings. Until a round is paired there are none, so it shows the latest news.
async fn page(
    cx: &Context<'_>,
    tournament: &Tournament,
    number: i64,
    audience: Audience,
) -> Answer<Draft> {
    Ok(if !tournament.fixtures.is_empty() {
        let thread = own_thread(cx, tournament).await?;
        standings::page(tournament, number, cx.caller.user(), thread, audience)
    } else if tournament.is_over() {
        ending::draft(tournament, audience.words)
    } else {
        poster::draft(tournament, audience.words)
    })
}

/// The thread in which the caller is playing a game of the tournament.
async fn own_thread(cx: &Context<'_>, tournament: &Tournament) -> Answer<Option<ChannelId>> {
    let Some(entrant) = tournament.entrant_of(cx.caller.user()) else {
        return Ok(None);
    };
    for fixture in tournament.fixtures.iter().filter(|fixture| fixture.is_live) {
        if let Some(color) = fixture.color_of(entrant.player.id)
            && let Some(game) = fixture.game
        {
            let state = cx.host.lookup().by_number(&cx.caller, game).await?;
            let home = state.home(color).filter(|home| home.takes_messages());
            let in_thread = home.filter(|home| home.venue.parent().is_some());
            return Ok(in_thread.map(|home| home.channel));
        }
    }
    Ok(None)
}

pub async fn join(cx: &Context<'_>, seen: &Tournament, on_poster: bool) -> Answer {
    let tournament = cx.host.tournaments().join(&cx.caller, seen).await?;
    let name = title(&tournament.plan.name);
    let entrant = tournament.entrant_of(cx.caller.user());
    let done = if entrant.is_some_and(|entrant| !entrant.player.settings.pings) {
        let button = say!(Words::new(tournament.language()), "button-standings");
        say!(
            cx.words,
            "tournament-joined-unpinged",
            name = name,
            button = button
        )
    } else if tournament.check_in.is_some()
        && tournament.phase == Phase::Open
        && !tournament.is_checking_in()
    {
        say!(cx.words, "tournament-joined-early", name = name)
    } else if tournament.fixtures.is_empty() {
        say!(cx.words, "tournament-joined", name = name)
    } else {
        say!(cx.words, "tournament-joined-late", name = name)
    };
    Ok(entry_changed(&tournament, on_poster, done))
}

pub async fn get_ready(cx: &Context<'_>, seen: &Tournament) -> Answer {
    let words = cx.words;
    let tournament = cx.host.tournaments().get_ready(&cx.caller, seen).await?;
    let name = title(&tournament.plan.name);
    let before = seen.entrant_of(cx.caller.user());

    let done = if tournament.is_checking_in() {
        say!(words, "tournament-ready", name = name)
    } else if tournament.phase == Phase::Open {
        say!(words, "tournament-joined-early", name = name)
    } else if before.is_some_and(|entrant| seen.awaits_claim_by(entrant.player.id)) {
        say!(words, "tournament-claimed")
    } else if before.is_some_and(Entrant::is_present) {
        say!(words, "tournament-ready", name = name)
    } else {
        say!(words, "tournament-joined-late", name = name)
    };
    Ok(Response::reply(Draft::new(done)))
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
    let poster = poster::draft(tournament, Words::new(tournament.language()));
    Response::update(poster).and(Effect::Reply(reply))
}
