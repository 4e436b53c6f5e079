//! The score of a series, or of a run of rematches.

use crate::{
    chat::words::Words,
    model::{Match, Series},
    render::Nameplate,
    rules::{ByColor, Color},
};

/// A first game has no score to show, unless it opens a series.
fn has_score(state: &Match) -> bool {
    state.series.length.is_some() || state.series.games_played() > 0
}

pub fn line(state: &Match, words: Words) -> Option<String> {
    let series = has_score(state).then(|| state.series_so_far())?;
    let (name, points) = (
        |color: Color| words.bold_name(&state.seats[color]),
        series.score(),
    );
    let score = format!(
        "{} {} – {} {}",
        name(Color::White),
        points.white,
        points.black,
        name(Color::Black)
    );
    let Some(length) = series.length else {
        return Some(say!(words, "running-score", score = score));
    };
    let (played, games) = (series.games_played(), length.games());
    Some(match series.leader() {
        _ if state.is_live() => say!(
            words,
            "series-game",
            number = played + 1,
            games = games,
            score = score
        ),
        _ if state.next_in_series().is_some() => {
            say!(
                words,
                "series-so-far",
                played = played,
                games = games,
                score = score
            )
        }
        _ if series.has_games_left() => say!(
            words,
            "series-left",
            played = played,
            games = games,
            score = score
        ),
        Some(winner) => say!(words, "series-won", player = name(winner), score = score),
        None => say!(words, "series-drawn", score = score),
    })
}

/// The points stand first, as a long name is cut at its end.
pub fn nameplates(state: &Match, words: Words) -> ByColor<Nameplate> {
    let mut plates = words.nameplates(state);
    for color in Color::ALL.into_iter().filter(|_| has_score(state)) {
        let (Nameplate { name, fallback }, points) =
            (&plates[color], state.series_so_far().score()[color]);
        plates[color] = Nameplate {
            name: format!("({points}) {name}"),
            fallback: format!("({points}) {fallback}"),
        };
    }
    plates
}

/// For a challenge.
pub fn length(series: Series, has_set_openings: bool, words: Words) -> Option<String> {
    let games = series.length?.games();
    Some(if has_set_openings {
        say!(words, "series-traditional")
    } else {
        say!(words, "series-of", games = games)
    })
}
