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
    host::{Acted, Caller},
    model::{Match, Notice},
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

/// What has just happened, in words. Someone who plays by eye sees the turns on the board instead.
pub fn news(caller: &Caller, acted: &Acted, was_tapped: bool) -> String {
    let board = board(caller, &acted.state);
    let is_by_eye = was_tapped && !board.audience.uses_notation();
    let is_first_board = acted.state.game.turns().len() == 1;
    let is_drawn = |notice| is_by_eye && !is_first_board && matches!(notice, Notice::Played(_));
    let told = acted.notices.iter().filter(|&&notice| !is_drawn(notice));
    told.map(|&notice| board.news(notice)).collect()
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
    if board.audience.uses_notation() {
        lines.push(board.to_move());
    }
    lines.extend(score::line(state, words));
    pad.heading = lines.join("\n");

    if let Some(last) = game.turns().len().checked_sub(1) {
        pad.last_turn = Some((game.positions()[last], game.turns()[last]));
        pad.turn_before_last = board.turn_before_last();
    }
    pad
}
