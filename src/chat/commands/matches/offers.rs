//! `/draw` and `/takeback`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        effects::{Draft, Effect},
        views::private,
        words::Words,
    },
    host::{OfferResult, Refusal},
    model::{ActionError, Match, OfferId, OfferKind, Version},
};

pub const DRAW: Command = Command {
    name: "draw",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[],
    run: |cx| Box::pin(offer_command(cx, OfferKind::Draw)),
};

pub const TAKEBACK: Command = Command {
    name: "takeback",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[],
    run: |cx| Box::pin(offer_command(cx, OfferKind::Takeback)),
};

async fn offer_command(cx: &Context<'_>, kind: OfferKind) -> Answer {
    let state = cx.host.lookup().live(&cx.caller).await?;
    offer_at(cx, &state, state.version, kind).await
}

/// Makes an offer, if the match is still at the `version` that the caller saw.
pub async fn offer_at(
    cx: &Context<'_>,
    state: &Match,
    version: Version,
    kind: OfferKind,
) -> Answer {
    if version != state.version {
        return Err(Refusal::by(state, ActionError::Stale).into());
    }

    match cx.host.matches().offer(&cx.caller, state, kind).await? {
        OfferResult::Made(acted) => {
            // An offer that is granted at once ends the game or changes its position.
            let is_pending = acted.state.is_live() && acted.state.version == version;
            let done = if is_pending {
                say!(cx.words, "offer-sent")
            } else {
                say!(cx.words, "offer-granted")
            };
            match cx.show_open_pad(&acted.state, done.clone()) {
                Some(pad) if cx.is_on_private_message() => Ok(pad.announcing(acted)),
                _ => Ok(cx.acknowledge(done, acted)),
            }
        }
        OfferResult::ComputerDeclines => {
            let declined = say!(cx.words, "computer-declines-draw");
            if cx.is_on_private_message()
                && let Some(pad) = cx.show_open_pad(state, declined.clone())
            {
                return Ok(pad);
            }
            let draft = if state.is_private() {
                private::message(&cx.caller, state, declined)
            } else {
                Draft::new(declined)
            };
            Ok(cx.show(draft))
        }
    }
}

/// Accepts or declines an offer. In a public game, the answer replaces the offer's message.
pub async fn answer(cx: &Context<'_>, state: &Match, offer: OfferId, accept: bool) -> Answer {
    let matches = cx.host.matches();
    let acted = matches.answer(&cx.caller, state, offer, accept).await?;
    if state.is_private() {
        return Ok(Response::default().announcing(acted));
    }

    let words = match state.shown_in(cx.caller.place.channel) {
        Some(showing) => Words::new(state.language(showing)),
        None => cx.words,
    };
    let player = cx.caller_name();
    let text = match state.open_offer(offer).map(|offer| offer.kind) {
        Some(OfferKind::Takeback) if accept => say!(words, "takeback-accepted", player = player),
        Some(OfferKind::Takeback) => say!(words, "takeback-declined", player = player),
        Some(OfferKind::Resignation) if accept => {
            say!(words, "resignation-accepted", player = player)
        }
        Some(OfferKind::Resignation) => say!(words, "resignation-declined", player = player),
        _ if accept => say!(words, "draw-accepted", player = player),
        _ => say!(words, "draw-declined", player = player),
    };
    // The page cannot replace it, and whoever asked in the channel must still hear a refusal.
    if cx.caller.surface.is_page() {
        let screen = private::message(&cx.caller, &acted.state, String::new());
        let mut response = Response::update(screen).announcing(acted);
        if !accept && !state.is_across_places() {
            response.effects.push(Effect::Post {
                channel: cx.caller.place.channel,
                message: Draft::new(text),
                nonce: None,
            });
        }
        return Ok(response);
    }
    Ok(Response::update(Draft::new(text)).announcing(acted))
}
