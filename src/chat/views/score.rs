//! The score of a series, or of a run of rematches.

use crate::{
    chat::words::Words,
    model::{Match, Series},
    render::Nameplate,
    rules::ByColor,
};

/// A first game has no score to show, unless it opens a series.
fn has_score(state: &Match) -> bool {
    state.series.length.is_some() || state.series.games_played() > 0
}

/// The score as a line of a board's message, with how far the series has come.
pub fn line(state: &Match, words: Words) -> Option<String> {
    if !has_score(state) {
        return None;
    }

    let series = state.series_so_far();
    let points = series.score();
    let white = words.bold_name(&state.seats.white);
    let black = words.bold_name(&state.seats.black);
    let score = format!("{white} {} – {} {black}", points.white, points.black);
    let Some(length) = series.length else {
        return Some(say!(words, "running-score", score = score));
    };

    let played = series.games_played();
    let games = length.games();
    let line = if state.is_live() {
        say!(
            words,
            "series-game",
            number = played + 1,
            games = games,
            score = score
        )
    } else if state.next_in_series().is_some() {
        say!(
            words,
            "series-so-far",
            played = played,
            games = games,
            score = score
        )
    } else if series.has_games_left() {
        say!(
            words,
            "series-left",
            played = played,
            games = games,
            score = score
        )
    } else if let Some(winner) = series.leader() {
        let winner = words.bold_name(&state.seats[winner]);
        say!(words, "series-won", player = winner, score = score)
    } else {
        say!(words, "series-drawn", score = score)
    };
    Some(line)
}

/// The players' nameplates, with their points. Those stand first, as a long name is cut at its end.
pub fn nameplates(state: &Match, words: Words) -> ByColor<Nameplate> {
    let plates = words.nameplates(state);
    if !has_score(state) {
        return plates;
    }

    let score = state.series_so_far().score();
    ByColor::from_fn(|color| {
        let Nameplate {
            name,
            fallback,
            portrait,
        } = &plates[color];
        let points = score[color];
        Nameplate {
            name: format!("({points}) {name}"),
            fallback: format!("({points}) {fallback}"),
            portrait: *portrait,
        }
    })
}

/// The length of the series that a challenge is for, or `None` for a single game.
pub fn length(series: Series, has_set_openings: bool, words: Words) -> Option<String> {
    let games = series.length?.games();
    Some(if has_set_openings {
        say!(words, "series-traditional")
    } else {
        say!(words, "series-of", games = games)
    })
}
