//! **More**: all that a player can do besides moving, without typing.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{MatchButton, PremoveButton},
        effects::{Button, Draft, Style},
        views::board::{block_button, hint_button, move_button},
    },
    host::Refusal,
    model::{ActionError, Match, OfferKind},
};

pub fn open(cx: &Context, state: &Match) -> Answer {
    let color = state
        .color_of(cx.caller.user())
        .ok_or(Refusal::NotYourMatch)?;
    if !state.is_live() {
        return Err(Refusal::by(state, ActionError::Stale).into());
    }
    let (words, game, is_on_move) = (cx.words, state.reference(), color == state.side_to_move());
    let offer = |label, kind| {
        Button::new(
            Style::Plain,
            label,
            &MatchButton::Offer(game, state.version, kind),
        )
    };
    let acts = [
        Button::new(
            Style::Danger,
            say!(words, "button-resign"),
            &MatchButton::AskToResign(game),
        ),
        offer(say!(words, "button-draw"), OfferKind::Draw),
        offer(say!(words, "button-takeback"), OfferKind::Takeback)
            .enabled_if(state.turns_kept_by_takeback(color).is_some()),
    ];
    let may_call_off = !state.both_have_moved() || state.is_damaged;
    let others = [
        (is_on_move || state.is_private()).then(|| move_button(state, words)),
        (is_on_move && state.computer().is_some()).then(|| hint_button(state, words)),
        (!is_on_move && state.computer().is_none()).then(|| {
            Button::new(
                Style::Plain,
                say!(words, "button-premove"),
                &PremoveButton::List(game),
            )
        }),
        state
            .computer()
            .is_none()
            .then(|| block_button(state, words)),
        may_call_off.then(|| {
            Button::new(
                Style::Plain,
                say!(words, "button-call-off"),
                &MatchButton::CallOff(game),
            )
        }),
    ];
    let text = say!(
        words,
        "menu",
        id = state.id.0,
        opponent = words.bold_name(&state.seats[!color])
    );
    Ok(cx.show(
        Draft::new(text)
            .with_buttons(acts)
            .with_buttons(others.into_iter().flatten()),
    ))
}
