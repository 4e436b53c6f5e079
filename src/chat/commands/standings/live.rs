//! The games that are being played on a server.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::StandingsButton,
        views::dialogs::paged,
        words::markup,
    },
    model::Match,
};

pub async fn live_games(cx: &Context<'_>, page_number: i64) -> Answer {
    let words = cx.words;
    let page = cx
        .host
        .standings()
        .live_games(&cx.caller, page_number)
        .await?;

    let title = if page.rows.is_empty() {
        say!(words, "live-games-none")
    } else {
        say!(words, "live-games-title")
    };
    let mut lines = vec![title];
    lines.extend(page.rows.iter().map(|state| game_line(cx, state)));
    Ok(cx.show(paged(words, lines, &page, StandingsButton::Live)))
}

/// A game's number, its players, and the channels of this server in which it is shown.
fn game_line(cx: &Context, state: &Match) -> String {
    let mut channels = Vec::new();
    for showing in &state.showings {
        if showing.takes_messages() && showing.place().guild == cx.caller.place.guild {
            channels.push(showing.channel);
        }
    }

    let id = markup::code(state.id);
    let white = cx.words.bold_name(&state.seats.white);
    let black = cx.words.bold_name(&state.seats.black);
    format!("{id} ⚪ {white} ⚫ {black} {}", markup::channels(&channels))
}
