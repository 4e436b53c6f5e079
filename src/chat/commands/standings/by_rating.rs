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
        words::{Words, markup},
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
    let board = cx
        .host
        .standings()
        .leaderboard(&cx.caller, scope == Scope::Global, variant, number)
        .await?;
    let rows = &board.page.rows;
    let mut lines = vec![say!(
        words,
        "leaderboard-title",
        scope = scope.name(),
        variant = words.variant(variant)
    )];
    lines.extend(rows.iter().map(|row| {
        line(
            row.rank,
            &row.name,
            &rating(row.rating),
            row.is_held_back,
            row.rating.tally,
            words,
        )
    }));
    let player = markup::name(cx.caller.identity.shown_name());
    lines.push(match board.own {
        Some(Standing {
            rank: Some(rank),
            rating: own,
            ..
        }) => {
            say!(
                words,
                "leaderboard-own",
                player = player,
                rank = rank,
                rating = rating(own)
            )
        }
        Some(_) => say!(words, "leaderboard-unlisted", player = player),
        None if rows.is_empty() => say!(words, "leaderboard-empty"),
        None => say!(words, "leaderboard-unrated", player = player),
    });
    if rows.iter().any(|standing| !standing.rating.established) {
        lines.push(say!(words, "leaderboard-provisional", scope = scope.name()));
    }
    if rows.iter().any(|standing| standing.is_held_back) {
        lines.push(say!(words, "leaderboard-held-back"));
    }
    Ok(paged(words, lines, &board.page, |page| {
        StandingsButton::Leaderboard(scope, variant, page)
    }))
}
