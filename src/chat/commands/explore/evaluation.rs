//! Words for who is ahead in a position, and for how good a turn is.

use super::study::Study;
use crate::{
    chat::words::{Words, side},
    engine::Prospect,
    host::PositionReport,
    model::ResultCounts,
    rules::{ByColor, Color},
};

/// Who is ahead.
pub struct Balance {
    pub white_percent: u8,
    /// The text for each side's end of the evaluation bar.
    pub labels: ByColor<String>,
    /// The same in a sentence, without Markdown.
    pub sentence: String,
}

/// There is no balance if the game is over, or if the engine was too busy.
pub fn balance(study: &Study, report: &PositionReport) -> Option<Balance> {
    let words = study.audience.words;
    let mover = study.position().side_to_move();
    let prospect = report.survey.as_ref()?.standing?;

    let percent = ByColor::from_fn(|color| {
        if color == mover {
            prospect.percent()
        } else {
            100 - prospect.percent()
        }
    });
    let sentence = match prospect {
        Prospect::Win(length) => win_sentence(mover, length, words),
        Prospect::Loss(length) => win_sentence(!mover, length, words),
        Prospect::Draw => say!(words, "explore-drawn"),
        Prospect::Chances(_) => say!(
            words,
            "explore-chances",
            white = percent.white,
            black = percent.black
        ),
    };
    let labels = ByColor::from_fn(|color| {
        let shown = match prospect {
            Prospect::Win(length) | Prospect::Loss(length) => Prospect::Win(length),
            Prospect::Draw => Prospect::Draw,
            Prospect::Chances(_) => Prospect::Chances(percent[color]),
        };
        prospect_text(shown, words)
    });
    Some(Balance {
        white_percent: percent.white,
        labels,
        sentence,
    })
}

fn win_sentence(winner: Color, length: Option<usize>, words: Words) -> String {
    // The messages take a length of 0 to mean that it is not known.
    let length = length.unwrap_or(0);
    say!(words, "explore-won", side = side(winner), length = length)
}

/// A short label for a prospect, without Markdown.
pub fn prospect_text(prospect: Prospect, words: Words) -> String {
    match prospect {
        Prospect::Win(length) => say!(words, "explore-win", length = length.unwrap_or(0)),
        Prospect::Draw => say!(words, "explore-draw"),
        Prospect::Loss(length) => say!(words, "explore-loss", length = length.unwrap_or(0)),
        Prospect::Chances(percent) => say!(words, "explore-percent", percent = percent),
    }
}

/// How the games with a turn ended, in percent.
pub fn results_text(results: ResultCounts, words: Words) -> String {
    let games = results.games();
    let rounded_percent = |count: i64| (100 * count + games / 2) / games.max(1);
    say!(
        words,
        "explore-results",
        games = games,
        white = rounded_percent(results.white_wins),
        draws = rounded_percent(results.draws),
        black = rounded_percent(results.black_wins)
    )
}
