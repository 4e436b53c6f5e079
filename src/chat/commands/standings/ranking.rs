//! A page of a leaderboard: by rating, by a month's points, or of the months' champions.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{Scope, StandingsButton},
        effects::{Button, Draft, Style},
        views::{
            Audience,
            dialogs::paged,
            ranks::{self, RankRow, month_name},
        },
        words::{Words, markup},
    },
    host::{Champions, Leaderboard},
    model::{Month, Player, SeasonScore, Threshold},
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
    let row_of = |standing| RankRow::of_rating(standing, leaderboard.has_line);
    let rows: Vec<_> = page.rows.iter().filter_map(row_of).collect();

    let mut lines = vec![title(scope, variant, words)];
    lines.extend(ranks::lines_beside_picture(&rows, audience));
    let player = cx.caller_name();
    lines.push(match leaderboard.own.as_ref().and_then(row_of) {
        Some(own) => own_line(cx, &own, words),
        None if is_on_the_way(cx, scope, &leaderboard) => way_to_go(cx, &leaderboard, words),
        None if leaderboard.own.is_some() || scope == Scope::Global => {
            say!(words, "leaderboard-unlisted", player = player)
        }
        None if rows.is_empty() => say!(words, "leaderboard-empty"),
        None => say!(words, "leaderboard-unrated", player = player),
    });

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
    let leaderboard = standings
        .season(&cx.caller, scope == Scope::Global, variant, month, number)
        .await?;
    let page = &leaderboard.page;
    let row_of = |standing| RankRow::of_season(standing, words);
    let rows: Vec<_> = page.rows.iter().map(row_of).collect();

    let caption = month_name(month, words);
    let mut lines = vec![format!("{} · {caption}", title(scope, variant, words))];
    lines.extend(ranks::lines_beside_picture(&rows, audience));
    if let Some(own) = &leaderboard.own {
        lines.push(own_line(cx, &row_of(own), words));
    } else if is_on_the_way(cx, scope, &leaderboard) {
        lines.push(way_to_go(cx, &leaderboard, words));
    } else if rows.is_empty() {
        lines.push(say!(words, "season-empty"));
    }
    let most = SeasonScore::MOST_FROM_ONE.to_string();
    lines.push(say!(words, "season-scoring", most = most));

    let mut draft = paged(words, lines, page, |page| {
        StandingsButton::Season(scope, variant, month, page)
    });
    draft.file = ranks::picture(pool_name(scope, variant, words), caption, &rows, audience);
    let champions = StandingsButton::Champions(scope, variant, 0);
    let champions = Button::new(Style::Plain, words.choice("champions"), &champions);
    let turning = std::mem::take(&mut draft.rows).concat();
    Ok(draft.with_buttons(turning.into_iter().chain([champions])))
}

/// The champions of past months, with a button to each month's whole leaderboard.
pub async fn champions(
    cx: &Context<'_>,
    words: Words,
    scope: Scope,
    variant: Variant,
    number: i64,
) -> Answer<Draft> {
    let standings = cx.host.standings();
    let page = standings
        .champions(&cx.caller, scope == Scope::Global, variant, number)
        .await?;

    let pool = pool_name(scope, variant, words);
    let mut lines = vec![say!(words, "champions-title", pool = pool)];
    let mut months = Vec::new();
    for Champions { month, standings } in &page.rows {
        let Some(first) = standings.first() else {
            continue;
        };
        let names: Vec<_> = standings
            .iter()
            .map(|standing| markup::name(&standing.name))
            .collect();
        let name_of_month = month_name(*month, words);
        let points = ranks::points(first.score.points, words);
        lines.push(format!("{name_of_month} · {} · {points}", names.join(", ")));
        let open = StandingsButton::Season(scope, variant, *month, 0);
        months.push(Button::new(Style::Plain, name_of_month, &open));
    }
    if months.is_empty() {
        lines.push(say!(words, "champions-none"));
    }

    let mut draft = paged(words, lines, &page, |page| {
        StandingsButton::Champions(scope, variant, page)
    });
    let turning = std::mem::take(&mut draft.rows).concat();
    Ok(draft.with_buttons(months).with_buttons(turning))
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

/// Says where the caller stands, and what they need if that is below the line.
fn own_line(cx: &Context, own: &RankRow, words: Words) -> String {
    let line = say!(
        words,
        "leaderboard-own",
        player = cx.caller_name(),
        rank = own.rank,
        rating = own.score.as_str()
    );
    match own.needs(words) {
        Some(needs) => format!(
            "{line} {}",
            say!(words, "leaderboard-own-needs", needs = needs)
        ),
        None => line,
    }
}

/// Whether only its threshold keeps the caller off the global leaderboard.
fn is_on_the_way<T>(cx: &Context, scope: Scope, leaderboard: &Leaderboard<T>) -> bool {
    let is_willing = cx
        .caller
        .player
        .as_ref()
        .is_none_or(Player::is_listed_globally);
    scope == Scope::Global && is_willing && !leaderboard.own_shortfall.is_none()
}

fn way_to_go<T>(cx: &Context, leaderboard: &Leaderboard<T>, words: Words) -> String {
    say!(
        words,
        "leaderboard-way-to-go",
        player = cx.caller_name(),
        needed = Threshold::GLOBAL.opponents,
        count = leaderboard.own_shortfall.opponents
    )
}
