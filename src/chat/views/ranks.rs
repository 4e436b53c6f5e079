//! The lines of leaderboards.

use crate::{
    chat::words::{Words, markup},
    model::{Month, Points, Rating, SeasonStanding, Tally},
};

pub fn line(
    rank: Option<i64>,
    name: &str,
    score: &str,
    is_held_back: bool,
    tally: Tally,
    words: Words,
) -> String {
    // In code, as Discord would renumber a Markdown list.
    let rank = markup::code(format!("{:>2}.", rank.unwrap_or_default()));
    let mark = if is_held_back { "†" } else { "" };
    format!(
        "{rank} {} · {score}{mark} · {}",
        markup::name(name),
        words.tally(tally)
    )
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

pub fn rating(rating: Rating) -> String {
    format!(
        "{}{}",
        rating.value.round(),
        if rating.established { "" } else { "?" }
    )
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
