//! A page of a month's leaderboard.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Rejection},
        controls::{Scope, StandingsButton},
        effects::Draft,
        views::{
            dialogs::paged,
            ranks::{month_name, points, season_line},
        },
        words::Words,
    },
    model::{Month, SeasonStanding},
    rules::Variant,
};

pub async fn page(
    cx: &Context<'_>,
    words: Words,
    scope: Scope,
    variant: Variant,
    month: Month,
    number: i64,
) -> Answer<Draft> {
    let standings = cx.host.standings();
    let is_global = scope == Scope::Global;
    let season = standings
        .season(&cx.caller, is_global, variant, month, number)
        .await?;
    let Some(leaderboard) = season else {
        return Err(Rejection::Because(say!(cx.words, "season-gone")));
    };
    let rows = &leaderboard.page.rows;

    let title = say!(
        words,
        "leaderboard-title",
        scope = scope.name(),
        variant = words.variant(variant)
    );
    let mut lines = vec![format!("{title} · {}", month_name(month, words))];
    lines.extend(rows.iter().map(|standing| season_line(standing, words)));

    if let Some(own) = &leaderboard.own {
        lines.push(own_line(cx, own, words));
    } else if rows.is_empty() {
        lines.push(say!(words, "season-empty"));
    }
    lines.push(say!(words, "season-scoring"));
    if rows.iter().any(|standing| standing.is_held_back) {
        lines.push(say!(words, "season-held-back"));
    }

    let go_to = |page| StandingsButton::Season(scope, variant, month, page);
    Ok(paged(words, lines, &leaderboard.page, go_to))
}

/// Says where the caller stands.
fn own_line(cx: &Context, own: &SeasonStanding, words: Words) -> String {
    let player = cx.caller_name();
    match own.rank {
        Some(rank) => say!(
            words,
            "leaderboard-own",
            player = player,
            rank = rank,
            rating = points(own.tally, words)
        ),
        None => say!(words, "leaderboard-unlisted", player = player),
    }
}
