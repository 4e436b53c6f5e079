//! The **More** menu, which has a button for all that a player can do besides moving.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{ExploreButton, GameRef, MatchButton, PremoveButton},
        effects::{Button, Draft, Style},
        views::{
            board::{block_button, ending_buttons, hint_button, move_button},
            notices::{offer_buttons, offer_text},
            private,
        },
        words::Words,
    },
    host::Refusal,
    model::{ActionError, Match},
    rules::Color,
};

pub fn open(cx: &Context, state: &Match) -> Answer {
    let color = cx.color_in(state)?;
    if !state.is_live() {
        return Err(Refusal::by(state, ActionError::Stale).into());
    }

    let words = cx.words;
    let opponent = words.bold_name(&state.seats[!color]);
    let mut draft = Draft::new(say!(words, "menu", id = state.id.0, opponent = opponent));
    // Any other game's offer has a message of its own.
    if state.is_private()
        && let Some(offer) = state.open_offers().next()
    {
        draft.text = format!(
            "{}\n{}",
            draft.text,
            offer_text(private::board(&cx.caller, state), offer)
        );
        draft = draft.with_buttons(offer_buttons(state, offer, words));
    }
    let draft = draft
        .with_buttons(ending_buttons(state, color, words))
        .with_buttons(other_buttons(state, color, words));
    Ok(cx.show(draft))
}

/// The buttons that depend on whose turn it is, and on who the opponent is.
fn other_buttons(state: &Match, color: Color, words: Words) -> Vec<Button> {
    let is_on_move = color == state.side_to_move();
    let is_against_computer = state.computer().is_some();

    let mut row = Vec::new();
    if is_on_move || state.is_private() {
        row.push(move_button(state, words));
    } else {
        let board = MatchButton::Open(state.reference());
        row.push(Button::new(
            Style::Plain,
            say!(words, "button-back"),
            &board,
        ));
    }
    if is_on_move && is_against_computer {
        row.push(hint_button(state, words));
    }
    if !is_on_move && !is_against_computer {
        let list = PremoveButton::List(state.reference());
        row.push(Button::new(
            Style::Plain,
            say!(words, "button-premove"),
            &list,
        ));
    }
    if !is_against_computer && state.clock.is_slow() {
        let explore =
            ExploreButton::Game(GameRef::Stored(state.reference()), state.game.turns().len());
        row.push(Button::new(
            Style::Plain,
            say!(words, "button-explore"),
            &explore,
        ));
    }
    if !is_against_computer {
        row.push(block_button(state, words));
    }
    if !state.both_have_moved() || state.is_damaged {
        let call_off = MatchButton::CallOff(state.reference());
        row.push(Button::new(
            Style::Plain,
            say!(words, "button-call-off"),
            &call_off,
        ));
    }
    row
}
