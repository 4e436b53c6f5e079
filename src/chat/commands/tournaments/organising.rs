//! `/tournament start`, `remove`, `result` and `cancel`. These answer the organiser in private, and
//! the channel is told through the outbox.

use super::subject::{TOURNAMENT, chosen_tournament};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Response, choices},
        controls::TournamentButton,
        effects::{Draft, Person},
        views::tournament::parts::title,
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
    winner_choice
);

const fn winner_choice(result: FixtureResult) -> &'static str {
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

/// The chosen tournament, if it is not over and the caller may organise. Checking first means that
/// nobody is asked to confirm what would then be refused.
async fn tournament_to_change(cx: &Context<'_>) -> Answer<Tournament> {
    cx.caller.check_organiser()?;
    let tournament = chosen_tournament(cx).await?;
    tournament.check_not_over()?;
    Ok(tournament)
}

async fn start(cx: &Context<'_>) -> Answer {
    let tournament = tournament_to_change(cx).await?;
    let started = cx.host.tournaments().start(&cx.caller, &tournament).await?;

    let done = say!(
        cx.words,
        "tournament-started",
        name = title(&started.plan.name),
        players = started.entrants.len(),
        rounds = started.last_round().0
    );
    Ok(Response::reply(Draft::new(done)))
}

async fn ask_to_remove(cx: &Context<'_>) -> Answer {
    let tournament = tournament_to_change(cx).await?;
    let person = PLAYER.get(cx).ok_or(TournamentError::NoSuchEntrant)?;
    let user = person.identity.user;
    // The removal is tried on a copy, so that any refusal comes before the question.
    tournament.clone().remove(user, cx.caller.user())?;

    let question = say!(
        cx.words,
        "tournament-remove-question",
        name = title(&tournament.plan.name),
        player = markup::mention(user)
    );
    let confirmed = TournamentButton::Remove(tournament.reference(), user);
    Ok(cx.ask_to_confirm(question, &confirmed))
}

pub async fn remove(cx: &Context<'_>, seen: &Tournament, user: UserId) -> Answer {
    cx.host.tournaments().remove(&cx.caller, seen, user).await?;
    let player = markup::mention(user);
    let done = say!(cx.words, "tournament-remove-done", player = player);
    Ok(cx.show(Draft::new(done)))
}

async fn correct(cx: &Context<'_>) -> Answer {
    let game = GAME
        .get(cx)
        .and_then(|text| MatchId::from_typed(&text))
        .ok_or(TournamentError::NoSuchFixture)?;
    let result = WINNER.get(cx).ok_or(TournamentError::NoSuchFixture)?;
    let tournaments = cx.host.tournaments();
    tournaments.correct(&cx.caller, game, result).await?;

    let done = say!(
        cx.words,
        "tournament-result-done",
        id = game.0,
        score = result.score()
    );
    Ok(Response::reply(Draft::new(done)))
}

async fn ask_to_cancel(cx: &Context<'_>) -> Answer {
    let tournament = tournament_to_change(cx).await?;
    let name = title(&tournament.plan.name);
    let question = say!(cx.words, "tournament-cancel-question", name = name);
    Ok(cx.ask_to_confirm(question, &TournamentButton::Cancel(tournament.reference())))
}

pub async fn cancel(cx: &Context<'_>, seen: &Tournament) -> Answer {
    let cancelled = cx.host.tournaments().cancel(&cx.caller, seen).await?;
    let name = title(&cancelled.plan.name);
    let done = say!(cx.words, "tournament-cancelled", name = name);
    Ok(cx.show(Draft::new(done)))
}
