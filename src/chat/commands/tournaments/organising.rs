//! `/tournament start`, `remove`, `disqualify`, `result` and `cancel`. These answer the organiser in
//! private, and the channel is told through the outbox.

use super::subject::{TOURNAMENT, chosen_tournament, chosen_with_results};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Response, choices},
        controls::TournamentButton,
        effects::{Draft, Person},
        views::tournament::parts::{title, too_many_rounds},
        words::{markup, side},
    },
    model::{
        FixtureResult, MatchId, OrganiserAct, Repeat, Seat, Tournament, TournamentError, UserId,
    },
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

pub const DISQUALIFY: Command = Command {
    name: "tournament disqualify",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[PLAYER.parameter, TOURNAMENT.parameter],
    run: |cx| Box::pin(ask_to_disqualify(cx)),
};

pub const RESULT: Command = Command {
    name: "tournament result",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[GAME.parameter, WINNER.parameter],
    run: |cx| Box::pin(ask_to_correct(cx)),
};

pub const CANCEL: Command = Command {
    name: "tournament cancel",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[TOURNAMENT.parameter],
    run: |cx| Box::pin(ask_to_cancel(cx)),
};

async fn start(cx: &Context<'_>) -> Answer {
    cx.caller.check_organiser()?;
    let tournament = chosen_tournament(cx).await?;
    let started = cx.host.tournaments().start(&cx.caller, &tournament).await?;
    let playing = started
        .entrants
        .iter()
        .filter(|entrant| entrant.is_present());
    let done = say!(
        cx.words,
        "tournament-started",
        name = title(&started.plan.name),
        players = playing.count(),
        rounds = started.last_round().0
    );
    Ok(Response::reply(Draft::from_lines([
        done,
        too_many_rounds(&started, cx.words),
    ])))
}

fn named_player(cx: &Context) -> Result<UserId, TournamentError> {
    let person = PLAYER.get(cx).ok_or(TournamentError::NoSuchEntrant)?;
    Ok(person.identity.user)
}

async fn ask_to_remove(cx: &Context<'_>) -> Answer {
    cx.caller.check_organiser()?;
    ask(
        cx,
        &chosen_tournament(cx).await?,
        OrganiserAct::Remove(named_player(cx)?),
    )
}

async fn ask_to_disqualify(cx: &Context<'_>) -> Answer {
    cx.caller.check_organiser()?;
    ask(
        cx,
        &chosen_with_results(cx).await?,
        OrganiserAct::Disqualify(named_player(cx)?),
    )
}

async fn ask_to_correct(cx: &Context<'_>) -> Answer {
    cx.caller.check_organiser()?;
    let game = GAME
        .get(cx)
        .and_then(|text| MatchId::from_typed(&text))
        .ok_or(TournamentError::NoSuchFixture)?;
    let result = WINNER.get(cx).ok_or(TournamentError::NoSuchFixture)?;
    let tournament = cx.host.tournaments().of_game(&cx.caller, game).await?;
    ask(cx, &tournament, OrganiserAct::Correct(game, result))
}

async fn ask_to_cancel(cx: &Context<'_>) -> Answer {
    cx.caller.check_organiser()?;
    ask(cx, &chosen_tournament(cx).await?, OrganiserAct::Cancel)
}

fn ask(cx: &Context, tournament: &Tournament, act: OrganiserAct) -> Answer {
    // The act is tried on a copy, so that any refusal comes before the question.
    tournament.clone().rule(act, cx.caller.user())?;

    let words = cx.words;
    let name = title(&tournament.plan.name);
    let event = tournament.reference();
    let (question, confirmed) = match act {
        OrganiserAct::Remove(user) => (
            say!(
                words,
                "tournament-remove-question",
                name = name,
                player = markup::mention(user)
            ),
            TournamentButton::Remove(event, user),
        ),
        OrganiserAct::Disqualify(user) => (
            say!(
                words,
                "tournament-disqualify-question",
                name = name,
                player = markup::mention(user)
            ),
            TournamentButton::Disqualify(event, user),
        ),
        OrganiserAct::Correct(game, result) => (
            result_question(cx, tournament, game, result)?,
            TournamentButton::Correct(event, game, result),
        ),
        OrganiserAct::Cancel => {
            let mut lines = vec![say!(words, "tournament-cancel-question", name = name)];
            if tournament.plan.repeat != Repeat::Never {
                lines.push(say!(words, "tournament-cancel-repeats"));
            }
            (lines.join("\n"), TournamentButton::Cancel(event))
        }
    };
    let logged = say!(words, "tournament-act-logged");
    Ok(cx.ask_to_confirm(format!("{question}\n{logged}"), &confirmed))
}

fn result_question(
    cx: &Context,
    tournament: &Tournament,
    game: MatchId,
    result: FixtureResult,
) -> Answer<String> {
    let words = cx.words;
    let mut fixtures = tournament.fixtures.iter();
    let fixture = fixtures.find(|fixture| fixture.game == Some(game));
    let fixture = fixture.ok_or(TournamentError::NoSuchFixture)?;
    let name_of = |color: Color| {
        let entrant = tournament.entrant(fixture.players[color]);
        let seat = entrant.map(|entrant| Seat::Human(entrant.player.clone()));
        seat.map(|seat| words.bold_name(&seat)).unwrap_or_default()
    };

    let mut lines = vec![say!(
        words,
        "tournament-result-question",
        id = game.0,
        white = name_of(Color::White),
        black = name_of(Color::Black),
        score = result.score()
    )];
    if fixture.is_live {
        lines.push(say!(words, "tournament-result-aborts"));
    }
    Ok(lines.join("\n"))
}

pub async fn confirm(cx: &Context<'_>, seen: &Tournament, act: OrganiserAct) -> Answer {
    let words = cx.words;
    cx.host.tournaments().rule(&cx.caller, seen, act).await?;
    let done = match act {
        OrganiserAct::Remove(user) | OrganiserAct::Disqualify(user) => {
            say!(
                words,
                "tournament-remove-done",
                player = markup::mention(user)
            )
        }
        OrganiserAct::Correct(game, result) => {
            say!(
                words,
                "tournament-result-done",
                id = game.0,
                score = result.score()
            )
        }
        OrganiserAct::Cancel => say!(words, "tournament-cancelled", name = title(&seen.plan.name)),
    };
    Ok(cx.show(Draft::new(done)))
}
