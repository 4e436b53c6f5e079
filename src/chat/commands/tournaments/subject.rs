//! The option that says which tournament a command is about.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Opt},
        effects::Suggestion,
        words::markup,
    },
    model::{Tournament, TournamentError, TournamentId},
};

pub const TOURNAMENT: Opt<String> =
    Opt::new("tournament").suggested_by(|cx, text| Box::pin(suggest(cx, text)));

/// By its name, its number, or a part of its name. Of several that fit, the newest.
pub async fn subject(cx: &Context<'_>) -> Answer<Tournament> {
    let tournaments = cx.host.tournaments();
    let Some(text) = TOURNAMENT.get(cx) else {
        return Ok(tournaments.here(&cx.caller).await?);
    };
    let (headings, typed) = (tournaments.headings(&cx.caller).await?, comparable(&text));
    let number = Suggestion::value_of(&typed)
        .trim_start_matches('#')
        .parse::<TournamentId>()
        .ok();
    let found = (headings
        .iter()
        .find(|heading| comparable(&heading.name) == typed))
    .or_else(|| headings.iter().find(|heading| Some(heading.id) == number))
    .or_else(|| {
        headings
            .iter()
            .find(|heading| comparable(&heading.name).contains(&typed))
    });
    Ok(tournaments
        .by_number(&cx.caller, found.ok_or(TournamentError::NotFound)?.id)
        .await?)
}

async fn suggest(cx: &Context<'_>, text: &str) -> Answer<Vec<Suggestion>> {
    let (headings, typed) = (
        cx.host.tournaments().headings(&cx.caller).await?,
        comparable(text),
    );
    let all = headings
        .iter()
        .map(|heading| Suggestion::new(format!("#{}", heading.id), &heading.name));
    Ok(all
        .filter(|suggestion| comparable(&suggestion.label).contains(&typed))
        .collect())
}

fn comparable(name: &str) -> String {
    markup::one_line(name).to_lowercase()
}
