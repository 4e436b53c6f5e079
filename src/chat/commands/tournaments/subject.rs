//! The option that says which tournament a command is about.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Opt},
        effects::Suggestion,
        words::markup,
    },
    model::{Phase, Tournament, TournamentError, TournamentId},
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
    let number = number_in(&text);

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

/// The same, for a command that is about results. The next of a tournament that repeats has none
/// yet, and stands for the one before it, unless it is picked by its number.
pub async fn chosen_with_results(cx: &Context<'_>) -> Answer<Tournament> {
    let chosen = chosen_tournament(cx).await?;
    let number = TOURNAMENT.get(cx).and_then(|text| number_in(&text));
    if let Some(lineage) = chosen.lineage
        && chosen.phase == Phase::Open
        && number != Some(chosen.id)
        && let Some(previous) = cx.host.tournaments().load(lineage.previous).await?
        && !previous.fixtures.is_empty()
    {
        return Ok(previous);
    }
    Ok(chosen)
}

fn number_in(text: &str) -> Option<TournamentId> {
    let typed = comparable(text);
    Suggestion::value_of(&typed)
        .trim_start_matches('#')
        .parse()
        .ok()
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
