//! A page of the leaderboard of ratings.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{Scope, StandingsButton},
        effects::Draft,
        views::{
            dialogs::paged,
            ranks::{line, rating},
        },
        words::Words,
    },
    model::Standing,
    rules::Variant,
};

pub async fn page(
    cx: &Context<'_>,
    words: Words,
    scope: Scope,
    variant: Variant,
    number: i64,
) -> Answer<Draft> {
    let standings = cx.host.standings();
    let is_global = scope == Scope::Global;
    let leaderboard = standings
        .leaderboard(&cx.caller, is_global, variant, number)
        .await?;
    let rows = &leaderboard.page.rows;

    let title = say!(
        words,
        "leaderboard-title",
        scope = scope.name(),
        variant = words.variant(variant)
    );
    let mut lines = vec![title];
    for row in rows {
        lines.push(line(
            row.rank,
            &row.name,
            &rating(row.rating),
            row.is_held_back,
            row.rating.tally,
            words,
        ));
    }

    lines.push(match &leaderboard.own {
        Some(own) => own_line(cx, own, words),
        None if rows.is_empty() => say!(words, "leaderboard-empty"),
        None => say!(words, "leaderboard-unrated", player = cx.caller_name()),
    });
    if rows.iter().any(|standing| !standing.rating.established) {
        lines.push(say!(words, "leaderboard-provisional", scope = scope.name()));
    }
    if rows.iter().any(|standing| standing.is_held_back) {
        lines.push(say!(words, "leaderboard-held-back"));
    }

    let go_to = |page| StandingsButton::Leaderboard(scope, variant, page);
    Ok(paged(words, lines, &leaderboard.page, go_to))
}

/// Says where the caller stands.
fn own_line(cx: &Context, own: &Standing, words: Words) -> String {
    let player = cx.caller_name();
    match own.rank {
        Some(rank) => say!(
            words,
            "leaderboard-own",
            player = player,
            rank = rank,
            rating = rating(own.rating)
        ),
        None => say!(words, "leaderboard-unlisted", player = player),
    }
}
