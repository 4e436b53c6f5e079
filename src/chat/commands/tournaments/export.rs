//! `/tournament export`.

use super::{
    spreadsheet::spreadsheet,
    subject::{TOURNAMENT, subject},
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

async fn export(cx: &Context<'_>) -> Answer {
    let (permit, tournament, words) = (
        cx.host.coach().permit(&cx.caller)?,
        subject(cx).await?,
        cx.words,
    );
    let file = |told: String, ending: &str, text: String, alt: String| {
        let name = format!("tournament-{}.{ending}", tournament.id);
        Effect::Reply(Draft::new(told).with_file(Figure {
            content: Content::File { name, text },
            alt,
        }))
    };
    let table = spreadsheet(&tournament, words).map_err(|fault| {
        tracing::error!(%fault, "the standings could not be written");
        Rejection::Because(say!(words, "fault"))
    })?;
    let told = say!(
        words,
        "tournament-exported",
        name = title(&tournament.plan.name)
    );
    let mut effects = vec![file(told, "csv", table, say!(words, "alt-spreadsheet"))];
    let records = records(cx, &tournament).await?;
    if !records.is_empty() {
        let told = say!(words, "tournament-exported-games", count = records.len());
        effects.push(file(
            told,
            "txt",
            records.join("\n"),
            say!(words, "alt-record"),
        ));
    }
    Ok(Response {
        effects,
        permit: Some(permit),
        ..Response::default()
    })
}

async fn records(cx: &Context<'_>, tournament: &Tournament) -> Answer<Vec<String>> {
    let (mut records, mut last) = (Vec::new(), None);
    loop {
        let games = cx.host.tournaments().games_after(tournament, last).await?;
        let Some(latest) = games.last() else {
            return Ok(records);
        };
        last = Some(latest.id);
        records.extend(games.iter().map(|state| record(tournament, state)));
    }
}

/// Its result is the board's. Where the tournament counts another, a tag says so.
fn record(tournament: &Tournament, state: &Match) -> String {
    let played = state
        .outcome
        .filter(|outcome| outcome.termination != Termination::Aborted);
    let on_the_board = played.map(|outcome| {
        outcome
            .winner
            .map_or(FixtureResult::Drawn, FixtureResult::Won)
    });
    let counted = tournament
        .fixtures
        .iter()
        .find(|fixture| fixture.game == Some(state.id))
        .and_then(|it| it.result);
    match counted.filter(|_| counted != on_the_board) {
        Some(result) => state.record().with_tag(
            "CountedAs",
            result.score().replace('–', "-").replace('½', "1/2"),
        ),
        None => state.record(),
    }
    .to_string()
}
