//! Leads from one slow game to the next that waits.

use crate::{
    chat::{
        commands::kit::Context,
        effects::Draft,
        views::board::{games_button, next_game_button},
    },
    host,
    model::Match,
};

/// The games in which a person waits for the caller's turn, the most urgent first.
pub async fn people_waiting(cx: &Context<'_>) -> host::Result<Vec<Match>> {
    let mut due = cx.host.lookup().turns_due(&cx.caller).await?;
    due.retain(|state| state.computer().is_none());
    Ok(due)
}

/// Says under `done` how many games are `waiting`, and leads to them.
pub fn way_on(cx: &Context, done: String, waiting: usize) -> Draft {
    let words = cx.words;
    let next = (waiting > 0).then(|| next_game_button(words));
    let games = games_button(cx.caller.user(), words);
    Draft::from_lines([done, say!(words, "others-waiting", count = waiting)])
        .with_buttons(next.into_iter().chain([games]))
}
