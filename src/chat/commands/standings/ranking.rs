//! A page of a leaderboard, by rating or by a month's points.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Rejection},
        controls::{Scope, StandingsButton},
        effects::Draft,
        views::{
            Audience,
            dialogs::paged,
            ranks::{self, RankRow, month_name},
        },
        words::Words,
    },
    model::Month,
    rules::Variant,
};

pub async fn by_rating(
    cx: &Context<'_>,
    audience: Audience,
    scope: Scope,
    variant: Variant,
    number: i64,
) -> Answer<Draft> {
    let words = audience.words;
    let standings = cx.host.standings();
    let leaderboard = standings
        .leaderboard(&cx.caller, scope == Scope::Global, variant, number)
        .await?;
    let page = &leaderboard.page;
    let rows: Vec<_> = page.rows.iter().map(RankRow::of_rating).collect();

    let mut lines = vec![title(scope, variant, words)];
    lines.extend(ranks::lines_beside_picture(&rows, audience));
    lines.push(match &leaderboard.own {
        Some(own) => own_line(cx, &RankRow::of_rating(own), words),
        None if rows.is_empty() => say!(words, "leaderboard-empty"),
        None => say!(words, "leaderboard-unrated", player = cx.caller_name()),
    });
    if page
        .rows
        .iter()
        .any(|standing| !standing.rating.established)
    {
        lines.push(say!(words, "leaderboard-provisional", scope = scope.name()));
    }
    if rows.iter().any(|row| row.is_held_back) {
        lines.push(say!(words, "leaderboard-held-back"));
    }

    let mut draft = paged(words, lines, page, |page| {
        StandingsButton::Leaderboard(scope, variant, page)
    });
    let caption = words.choice("all");
    draft.file = ranks::picture(pool_name(scope, variant, words), caption, &rows, audience);
    Ok(draft)
}

pub async fn by_month(
    cx: &Context<'_>,
    audience: Audience,
    scope: Scope,
    variant: Variant,
    month: Month,
    number: i64,
) -> Answer<Draft> {
    let words = audience.words;
    let standings = cx.host.standings();
    let season = standings
        .season(&cx.caller, scope == Scope::Global, variant, month, number)
        .await?;
    let Some(leaderboard) = season else {
        return Err(Rejection::Because(say!(cx.words, "season-gone")));
    };
    let page = &leaderboard.page;
    let rows: Vec<_> = page
        .rows
        .iter()
        .map(|standing| RankRow::of_season(standing, words))
        .collect();

    let caption = month_name(month, words);
    let mut lines = vec![format!("{} · {caption}", title(scope, variant, words))];
    lines.extend(ranks::lines_beside_picture(&rows, audience));
    if let Some(own) = &leaderboard.own {
        lines.push(own_line(cx, &RankRow::of_season(own, words), words));
    } else if rows.is_empty() {
        lines.push(say!(words, "season-empty"));
    }
    lines.push(say!(words, "season-scoring"));
    if rows.iter().any(|row| row.is_held_back) {
        lines.push(say!(words, "season-held-back"));
    }

    let mut draft = paged(words, lines, page, |page| {
        StandingsButton::Season(scope, variant, month, page)
    });
    draft.file = ranks::picture(pool_name(scope, variant, words), caption, &rows, audience);
    Ok(draft)
}

fn title(scope: Scope, variant: Variant, words: Words) -> String {
    say!(
        words,
        "leaderboard-title",
        scope = scope.name(),
        variant = words.variant(variant)
    )
}

pub fn pool_name(scope: Scope, variant: Variant, words: Words) -> String {
    say!(
        words,
        "pool",
        scope = scope.name(),
        variant = words.variant(variant)
    )
}

/// Says where the caller stands.
fn own_line(cx: &Context, own: &RankRow, words: Words) -> String {
    let player = cx.caller_name();
    match own.rank {
        Some(rank) => say!(
            words,
            "leaderboard-own",
            player = player,
            rank = rank,
            rating = own.score.as_str()
        ),
        None => say!(words, "leaderboard-unlisted", player = player),
    }
}
