//! A match as one person sees it alone.

use super::{
    Audience,
    board::{Board, hint_button, more_button},
    notices::{offer_buttons, offer_text},
    pad::{Pad, Stage},
    score,
};
use crate::{
    chat::{controls::MatchButton, effects::Draft},
    host::Caller,
    model::Match,
};

pub fn board<'a>(caller: &Caller, state: &'a Match) -> Board<'a> {
    let color = state.color_of(caller.user());
    let showing = color
        .and_then(|color| state.home(color))
        .or_else(|| state.shown_in(caller.place.channel));
    Board {
        state,
        audience: Audience::private(caller, color),
        showing,
    }
}

/// The match as it stands, under `news`. In a private game the pad stays open.
pub fn message(caller: &Caller, state: &Match, news: String) -> Draft {
    if !(state.is_private() && state.is_live()) || state.awaits_computer() || state.is_damaged {
        return board(caller, state).message(news);
    }
    let pad = pad(caller, state);
    Pad {
        heading: format!("{news}\n{}", pad.heading).trim_start().into(),
        ..pad
    }
    .draft(Stage::Stone)
}

/// For the side to move. That of a private game also has what a board would.
pub fn pad(caller: &Caller, state: &Match) -> Pad {
    let board = board(caller, state);
    let (words, game) = (board.audience.words, &state.game);
    let tap = |path| MatchButton::Tap(state.reference(), state.version, path);
    let pad = Pad {
        players: score::nameplates(state, words),
        ..Pad::new(tap, game.position(), board.audience)
    };
    if !state.is_private() {
        return pad;
    }
    let offer = state.open_offers().next();
    let [accept, _] = offer.map_or([None, None], |offer| {
        offer_buttons(state, offer, words).map(Some)
    });
    let lines = offer
        .map(|offer| offer_text(board, offer))
        .into_iter()
        .chain([board.to_move()])
        .chain(score::line(state, words));
    Pad {
        heading: lines.collect::<Vec<_>>().join("\n"),
        extra_buttons: vec![
            more_button(state, words),
            accept.unwrap_or_else(|| hint_button(state, words)),
        ],
        last_turn: game
            .turns()
            .last()
            .map(|&turn| (game.positions()[game.turns().len() - 1], turn)),
        ..pad
    }
}
