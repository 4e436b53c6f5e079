//! A match as one person sees it alone.

use super::{
    Audience,
    board::{MatchView, hint_button, more_button},
    notices::{offer_buttons, offer_text},
    pad::{Pad, PadStage},
    score,
};
use crate::{
    chat::{controls::MatchButton, effects::Draft},
    host::Caller,
    model::Match,
};

pub fn board<'a>(caller: &Caller, state: &'a Match) -> MatchView<'a> {
    let color = state.color_of(caller.user());
    let showing = color
        .and_then(|color| state.home(color))
        .or_else(|| state.shown_in(caller.place.channel));
    MatchView {
        state,
        audience: Audience::private(caller, color),
        showing,
        asked_at: Some(caller.arrived),
    }
}

/// The match as it stands, under `news`. In a private game the pad stays open.
pub fn message(caller: &Caller, state: &Match, news: String) -> Draft {
    let can_move = state.is_live() && !state.awaits_computer() && !state.is_damaged;
    if state.is_private() && can_move {
        let mut pad = pad(caller, state);
        pad.heading = format!("{news}\n{}", pad.heading).trim_start().into();
        pad.draft(&PadStage::Start)
    } else {
        board(caller, state).message(news)
    }
}

/// The pad for the side to move. A private game has no other board, so its pad also shows the last
/// turns, any offer and the score.
pub fn pad(caller: &Caller, state: &Match) -> Pad {
    let board = board(caller, state);
    let words = board.audience.words;
    let game = &state.game;
    let tap = |path| MatchButton::Tap(state.reference(), state.version, path);
    let mut pad = Pad::new(tap, game.position(), board.audience);
    pad.players = score::nameplates(state, words);
    pad.clocks = board.clocks();
    if !state.is_private() {
        return pad;
    }

    let mut lines = Vec::new();
    pad.extra_buttons.push(more_button(state, words));
    if let Some(offer) = state.open_offers().next() {
        lines.push(offer_text(board, offer));
        let [accept, _decline] = offer_buttons(state, offer, words);
        pad.extra_buttons.push(accept);
    } else {
        pad.extra_buttons.push(hint_button(state, words));
    }
    lines.push(board.to_move());
    lines.extend(score::line(state, words));
    pad.heading = lines.join("\n");

    if let Some(last) = game.turns().len().checked_sub(1) {
        pad.last_turn = Some((game.positions()[last], game.turns()[last]));
        pad.turn_before_last = board.turn_before_last();
    }
    pad
}
