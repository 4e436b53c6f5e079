//! `/tournament export`.

use super::{
    spreadsheet::spreadsheet,
    subject::{TOURNAMENT, chosen_with_results},
};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Rejection, Response},
        effects::{Content, Draft, Effect, Figure},
        views::tournament::parts::title,
    },
    model::{FixtureResult, Match, Tournament},
    rules::Termination,
};

pub const EXPORT: Command = Command {
    name: "tournament export",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[TOURNAMENT.parameter],
    run: |cx| Box::pin(export(cx)),
};

/// Sends the standings as a spreadsheet, and then the games' records if there are any.
async fn export(cx: &Context<'_>) -> Answer {
    let words = cx.words;
    let permit = cx.host.coach().permit(&cx.caller)?;
    let tournament = chosen_with_results(cx).await?;
    let file = |extension: &str, text: String, alt: String| {
        let name = format!("tournament-{}.{extension}", tournament.id);
        Figure {
            content: Content::File { name, text },
            alt,
        }
    };

    let table = spreadsheet(&tournament, words).map_err(|fault| {
        tracing::error!(%fault, "the standings could not be written");
        Rejection::Because(say!(words, "fault"))
    })?;
    let name = title(&tournament.plan.name);
    let standings = Draft::new(say!(words, "tournament-exported", name = name)).with_file(file(
        "csv",
        table,
        say!(words, "alt-spreadsheet"),
    ));
    let mut response = Response::reply(standings);

    let records = records(cx, &tournament).await?;
    if !records.is_empty() {
        let text = say!(words, "tournament-exported-games", count = records.len());
        let games = file("txt", records.join("\n"), say!(words, "alt-record"));
        response = response.and(Effect::Reply(Draft::new(text).with_file(games)));
    }

    response.permit = Some(permit);
    Ok(response)
}

/// The records of all the tournament's games, which the host gives a batch at a time.
async fn records(cx: &Context<'_>, tournament: &Tournament) -> Answer<Vec<String>> {
    let mut records = Vec::new();
    let mut last = None;
    loop {
        let games = cx.host.tournaments().games_after(tournament, last).await?;
        let Some(latest) = games.last() else {
            return Ok(records);
        };
        last = Some(latest.id);
        records.extend(games.iter().map(|state| record(tournament, state)));
    }
}

/// A game's record, with the result on the board. If the tournament counts another, a tag says so.
fn record(tournament: &Tournament, state: &Match) -> String {
    let mut fixtures = tournament.fixtures.iter();
    let fixture = fixtures.find(|fixture| fixture.game == Some(state.id));

    let mut record = state.record();
    if let Some(counted) = fixture.and_then(|fixture| fixture.result)
        && Some(counted) != result_on_board(state)
    {
        let ascii_score = counted.score().replace('–', "-").replace('½', "1/2");
        record = record.with_tag("CountedAs", ascii_score);
    }
    record.to_string()
}

fn result_on_board(state: &Match) -> Option<FixtureResult> {
    let outcome = state.outcome?;
    if outcome.termination == Termination::Aborted {
        return None;
    }
    match outcome.winner {
        Some(winner) => Some(FixtureResult::Won(winner)),
        None => Some(FixtureResult::Drawn),
    }
}
