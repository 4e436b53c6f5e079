//! The lines of leaderboards.

use crate::{
    chat::words::{Words, markup},
    model::{Month, Points, Rating, SeasonStanding, Tally},
};

/// A dagger marks a player who is held back, and so ranks lower than their score alone would.
pub fn line(
    rank: Option<i64>,
    name: &str,
    score: &str,
    is_held_back: bool,
    tally: Tally,
    words: Words,
) -> String {
    let rank = markup::rank(rank.unwrap_or_default());
    let name = markup::name(name);
    let mark = if is_held_back { "†" } else { "" };
    format!("{rank} {name} · {score}{mark} · {}", words.tally(tally))
}

pub fn season_line(standing: &SeasonStanding, words: Words) -> String {
    line(
        standing.rank,
        &standing.name,
        &points(standing.tally, words),
        standing.is_held_back,
        standing.tally,
        words,
    )
}

/// A question mark follows a rating that is not established yet.
pub fn rating(rating: Rating) -> String {
    let mark = if rating.established { "" } else { "?" };
    format!("{}{mark}", rating.value.round())
}

pub fn points(tally: Tally, words: Words) -> String {
    let halves = tally.half_points() as usize;
    say!(
        words,
        "season-points",
        halves = halves,
        points = Points::DRAW.times(halves).to_string()
    )
}

pub fn month_name(month: Month, words: Words) -> String {
    say!(
        words,
        "season-month",
        month = month.number(),
        year = month.year().to_string()
    )
}
