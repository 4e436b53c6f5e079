//! The messages between the games of a series, and at its end.

use super::{
    board::{MatchView, ready_buttons, rematch_button},
    score,
};
use crate::{chat::effects::Draft, rules::Color};

/// Calls the opponent of the side that is ready, unless the series no longer waits.
pub fn ready(board: MatchView, by: Color) -> Option<Draft> {
    let words = board.audience.words;
    board.state.series.wait?;
    let text = say!(
        words,
        "series-ready",
        player = board.name(by),
        opponent = board.address(!by),
        button = say!(words, "button-ready")
    );
    Some(Draft::new(text).with_buttons(ready_buttons(board.state, words)))
}

/// The final score, and the traditional match's score in each opening.
pub fn ending(board: MatchView) -> Draft {
    let state = board.state;
    let words = board.audience.words;
    let mut lines = Vec::from_iter(score::line(state, words));
    for (opening, score) in state
        .series_so_far()
        .by_opening(state.series.games_played())
    {
        lines.push(format!("- {opening} · {} – {}", score.white, score.black));
    }
    Draft::from_lines(lines).with_buttons([rematch_button(state, words)])
}
