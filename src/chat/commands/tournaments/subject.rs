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

/// Finds the tournament by its name, its number or a part of its name, in that order. Of several
/// that fit it takes the newest, and without the option it takes this channel's.
pub async fn chosen_tournament(cx: &Context<'_>) -> Answer<Tournament> {
    let tournaments = cx.host.tournaments();
    let Some(text) = TOURNAMENT.get(cx) else {
        return Ok(tournaments.here(&cx.caller).await?);
    };

    let typed = comparable(&text);
    let digits = Suggestion::value_of(&typed).trim_start_matches('#');
    let number = digits.parse::<TournamentId>().ok();

    let titles = tournaments.titles(&cx.caller).await?;
    let by_name = titles
        .iter()
        .find(|heading| comparable(&heading.name) == typed);
    let by_number = titles.iter().find(|heading| Some(heading.id) == number);
    let by_part = titles
        .iter()
        .find(|heading| comparable(&heading.name).contains(&typed));
    let Some(found) = by_name.or(by_number).or(by_part) else {
        return Err(TournamentError::NotFound.into());
    };
    Ok(tournaments.by_number(&cx.caller, found.id).await?)
}

async fn suggest(cx: &Context<'_>, text: &str) -> Answer<Vec<Suggestion>> {
    let titles = cx.host.tournaments().titles(&cx.caller).await?;
    let typed = comparable(text);
    let suggestions = titles
        .iter()
        .map(|heading| Suggestion::new(format!("#{}", heading.id), &heading.name))
        .filter(|suggestion| comparable(&suggestion.label).contains(&typed));
    Ok(suggestions.collect())
}

fn comparable(name: &str) -> String {
    markup::one_line(name).to_lowercase()
}
