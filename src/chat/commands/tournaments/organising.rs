//! `/tournament start`, `remove`, `result` and `cancel`. The channel hears of each through the outbox.

use super::subject::{TOURNAMENT, subject};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Response, choices},
        controls::{MatchButton, TournamentButton},
        effects::{Draft, Person},
        views::{dialogs::confirmation, tournament::parts::title},
        words::{markup, side},
    },
    model::{FixtureResult, MatchId, Tournament, TournamentError, UserId},
    rules::Color,
};

const PLAYER: Opt<Person> = Opt::new("player").about("tournament-player").required();
const GAME: Opt<String> = Opt::new("game").about("tournament-game").required();
const WINNER: Opt<FixtureResult> = Opt::new("winner").required();

choices!(
    FixtureResult,
    [
        FixtureResult::Won(Color::White),
        FixtureResult::Won(Color::Black),
        FixtureResult::Drawn,
        FixtureResult::Neither
    ],
    winner
);

const fn winner(result: FixtureResult) -> &'static str {
    match result {
        FixtureResult::Won(color) | FixtureResult::WonByForfeit(color) => side(color),
        FixtureResult::Drawn => "draw",
        FixtureResult::Neither => "neither",
    }
}

pub const START: Command = Command {
    name: "tournament start",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[TOURNAMENT.parameter],
    run: |cx| Box::pin(start(cx)),
};

pub const REMOVE: Command = Command {
    name: "tournament remove",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[PLAYER.parameter, TOURNAMENT.parameter],
    run: |cx| Box::pin(ask_to_remove(cx)),
};

pub const RESULT: Command = Command {
    name: "tournament result",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[GAME.parameter, WINNER.parameter],
    run: |cx| Box::pin(correct(cx)),
};

pub const CANCEL: Command = Command {
    name: "tournament cancel",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[TOURNAMENT.parameter],
    run: |cx| Box::pin(ask_to_cancel(cx)),
};

/// Nobody is asked to confirm what would then be refused.
async fn under_way(cx: &Context<'_>) -> Answer<Tournament> {
    cx.caller.check_organiser()?;
    let tournament = subject(cx).await?;
    tournament.check_not_over()?;
    Ok(tournament)
}

async fn start(cx: &Context<'_>) -> Answer {
    let started = cx
        .host
        .tournaments()
        .start(&cx.caller, &under_way(cx).await?)
        .await?;
    let (name, players, rounds) = (
        title(&started.plan.name),
        started.entrants.len(),
        started.last_round().0,
    );
    Ok(Response::reply(Draft::new(say!(
        cx.words,
        "tournament-started",
        name = name,
        players = players,
        rounds = rounds
    ))))
}

async fn ask_to_remove(cx: &Context<'_>) -> Answer {
    let tournament = under_way(cx).await?;
    let user = PLAYER
        .get(cx)
        .ok_or(TournamentError::NoSuchEntrant)?
        .identity
        .user;
    tournament.clone().remove(user, cx.caller.user())?;
    let question = say!(
        cx.words,
        "tournament-remove-question",
        name = title(&tournament.plan.name),
        player = markup::mention(user)
    );
    let confirmed = TournamentButton::Remove(tournament.reference(), user);
    Ok(Response::reply(confirmation(
        cx.words,
        question,
        &confirmed,
        &MatchButton::Cancel,
    )))
}

pub async fn remove(cx: &Context<'_>, seen: &Tournament, user: UserId) -> Answer {
    cx.host.tournaments().remove(&cx.caller, seen, user).await?;
    Ok(cx.show(Draft::new(say!(
        cx.words,
        "tournament-remove-done",
        player = markup::mention(user)
    ))))
}

async fn correct(cx: &Context<'_>) -> Answer {
    let game = GAME.get(cx).and_then(|text| MatchId::from_typed(&text));
    let (game, result) = game
        .zip(WINNER.get(cx))
        .ok_or(TournamentError::NoSuchFixture)?;
    cx.host
        .tournaments()
        .correct(&cx.caller, game, result)
        .await?;
    Ok(Response::reply(Draft::new(say!(
        cx.words,
        "tournament-result-done",
        id = game.0,
        score = result.score()
    ))))
}

async fn ask_to_cancel(cx: &Context<'_>) -> Answer {
    let tournament = under_way(cx).await?;
    let question = say!(
        cx.words,
        "tournament-cancel-question",
        name = title(&tournament.plan.name)
    );
    Ok(Response::reply(confirmation(
        cx.words,
        question,
        &TournamentButton::Cancel(tournament.reference()),
        &MatchButton::Cancel,
    )))
}

pub async fn cancel(cx: &Context<'_>, seen: &Tournament) -> Answer {
    let cancelled = cx.host.tournaments().cancel(&cx.caller, seen).await?;
    Ok(cx.show(Draft::new(say!(
        cx.words,
        "tournament-cancelled",
        name = title(&cancelled.plan.name)
    ))))
}
