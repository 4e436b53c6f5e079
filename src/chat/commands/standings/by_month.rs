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
        words::{Words, markup},
    },
    model::{Month, SeasonStanding},
    rules::Variant,
};

pub async fn page(
    cx: &Context<'_>,
    words: Words,
    (scope, variant, month): (Scope, Variant, Month),
    number: i64,
) -> Answer<Draft> {
    let board = cx
        .host
        .standings()
        .season(&cx.caller, scope == Scope::Global, variant, month, number)
        .await?;
    let board = board.ok_or_else(|| Rejection::Because(say!(cx.words, "season-gone")))?;
    let (rows, player) = (
        &board.page.rows,
        markup::name(cx.caller.identity.shown_name()),
    );
    let title = say!(
        words,
        "leaderboard-title",
        scope = scope.name(),
        variant = words.variant(variant)
    );
    let mut lines = vec![format!("{title} · {}", month_name(month, words))];
    lines.extend(rows.iter().map(|standing| season_line(standing, words)));
    lines.extend(match board.own {
        Some(SeasonStanding {
            rank: Some(rank),
            tally,
            ..
        }) => Some(say!(
            words,
            "leaderboard-own",
            player = player,
            rank = rank,
            rating = points(tally, words)
        )),
        Some(_) => Some(say!(words, "leaderboard-unlisted", player = player)),
        None => rows.is_empty().then(|| say!(words, "season-empty")),
    });
    lines.push(say!(words, "season-scoring"));
    lines.extend(
        rows.iter()
            .any(|standing| standing.is_held_back)
            .then(|| say!(words, "season-held-back")),
    );
    Ok(paged(words, lines, &board.page, |page| {
        StandingsButton::Season(scope, variant, month, page)
    }))
}
