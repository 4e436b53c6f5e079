//! A match as one person sees it alone.

use super::{
    Audience,
    board::{MatchView, hint_button, more_button},
    notices::offer_text,
    pad::{Pad, PadStage},
    score, touch,
};
use crate::{
    chat::{controls::MatchButton, effects::Draft},
    host::{Acted, Caller},
    model::{Match, Notice},
    rules::Color,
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
        forfeiter: None,
        strangers_rating: None,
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
    let board = board(caller, state);
    if board.audience.is_touching() {
        touch::screen(board, state.color_of(caller.user()), &pad(board), news)
    } else if state.is_private() && can_move {
        at_pad(board, state.side_to_move(), news)
    } else {
        board.message(news)
    }
}

/// A live match under `news`, for the player of `color`: their pad, or the board while they wait.
pub fn at_pad(board: MatchView, color: Color, news: String) -> Draft {
    let state = board.state;
    let words = board.audience.words;
    if color == state.side_to_move() {
        let mut pad = pad(board);
        pad.heading = Draft::from_lines([news, pad.heading]).text;
        return pad.draft(&PadStage::Start);
    }

    let thinking = say!(words, "computer-thinking", player = board.name(!color));
    board
        .audience
        .draft(board.picture(), [news, thinking])
        .with_buttons([more_button(state, words)])
}

/// The pad for the side to move. A private game has no other board, so its pad also tells of any
/// offer and of the score.
pub fn pad(board: MatchView) -> Pad {
    let state = board.state;
    let words = board.audience.words;
    let game = &state.game;

    let tap = |path| MatchButton::Tap(state.reference(), state.version, path);
    let mut pad = Pad::new(tap, game.position(), board.audience);
    pad.players = score::nameplates(state, words);
    pad.clocks = board.clocks();
    if let Some(last) = game.turns().len().checked_sub(1) {
        pad.last_turn = Some((game.positions()[last], game.turns()[last]));
        pad.turn_before_last = board.turn_before_last();
    }
    pad.extra_buttons.push(more_button(state, words));
    if state.computer().is_some() {
        pad.extra_buttons.push(hint_button(state, words));
    }
    if state.is_private() {
        pad.heading = private_heading(board);
    }
    pad
}

fn private_heading(board: MatchView) -> String {
    let words = board.audience.words;
    let mut lines = Vec::new();
    if let Some(offer) = board.state.open_offers().next() {
        lines.push(format!(
            "{} {}",
            offer_text(board, offer),
            say!(words, "offer-under-more")
        ));
    }
    if board.audience.uses_notation() {
        lines.push(board.to_move());
    }
    lines.extend(score::line(board.state, words));
    lines.join(
        "
",
    )
}
