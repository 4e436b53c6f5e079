//! A match as the page shows it.

use super::{
    board::{MatchView, ending_buttons, hint_button, more_button},
    clocks,
    notices::{offer_buttons, offer_text},
    pad::Pad,
    score,
};
use crate::{
    chat::effects::{Draft, ShownMatch},
    rules::Color,
};

/// The match under `news`, for a `reader` who may play in it. `pad` is that of the side to move.
pub fn screen(board: MatchView, reader: Option<Color>, pad: &Pad, news: String) -> Draft {
    let state = board.state;
    let mut draft = if state.is_live() {
        live_screen(board, reader, pad, news)
    } else {
        board.message(news)
    };
    draft.game = Some(Box::new(shown_match(board, reader)));
    draft
}

fn live_screen(board: MatchView, reader: Option<Color>, pad: &Pad, news: String) -> Draft {
    let state = board.state;
    let words = board.audience.words;
    let is_on_move = reader == Some(state.side_to_move()) && !state.is_damaged;
    let offer = state.open_offers().next();

    let mut lines = vec![news];
    if state.is_damaged {
        lines.push(say!(words, "game-damaged", id = state.id.0));
    }
    lines.extend(offer.map(|offer| offer_text(board, offer)));
    let can_touch = is_on_move && !state.needs_turn_in_discord();
    if can_touch {
        lines.extend(pad.obligation());
    } else if is_on_move {
        lines.push(say!(words, "page-move-in-discord"));
    }
    lines.extend(score::line(state, words));
    let terms = words.terms(state.game.start(), state.rated, state.clock.control);
    lines.push(say!(words, "page-game", id = state.id.0, terms = terms));

    let mut draft = board.audience.draft(board.picture(), lines);
    draft.asks = can_touch.then(|| pad.request());
    let Some(color) = reader else {
        return draft;
    };
    if let Some(offer) = offer.filter(|offer| offer.by != color) {
        return draft.with_buttons(
            offer_buttons(state, offer, words)
                .into_iter()
                .chain([more_button(state, words)]),
        );
    }
    let hint = state
        .computer()
        .map(|_| hint_button(state, words).enabled_if(is_on_move));
    let buttons = ending_buttons(state, color, words).into_iter().chain(hint);
    draft.with_buttons(buttons.chain([more_button(state, words)]))
}

fn shown_match(board: MatchView, reader: Option<Color>) -> ShownMatch {
    let state = board.state;
    let mover = state.side_to_move();
    let home = reader.and_then(|color| state.home(color));
    let awaited = state.open_offers().next().map_or(mover, |offer| !offer.by);
    ShownMatch {
        reference: state.reference(),
        revision: state.revision,
        version: state.version,
        game: state.game.clone(),
        is_live: state.is_live(),
        time_left: clocks::time_left(state, board.asked_at),
        running: state.is_clock_running().then_some(mover),
        ratings: None,
        home: home.map(|home| (home.place(), home.venue)),
        awaited: state.seats[awaited]
            .player()
            .and_then(|player| player.identity.clone()),
    }
}
