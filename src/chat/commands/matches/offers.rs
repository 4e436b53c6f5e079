//! `/draw` and `/takeback`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        effects::Draft,
        views::private,
        words::{Words, markup},
    },
    host::{OfferResult, Refusal},
    model::{ActionError, Match, OfferId, OfferKind, Version},
};

pub const DRAW: Command = Command {
    name: "draw",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[],
    run: |cx| Box::pin(typed(cx, OfferKind::Draw)),
};
pub const TAKEBACK: Command = Command {
    name: "takeback",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[],
    run: |cx| Box::pin(typed(cx, OfferKind::Takeback)),
};

async fn typed(cx: &Context<'_>, kind: OfferKind) -> Answer {
    let state = cx.host.lookup().live(&cx.caller).await?;
    offer_at(cx, &state, state.version, kind).await
}

pub async fn offer_at(
    cx: &Context<'_>,
    state: &Match,
    version: Version,
    kind: OfferKind,
) -> Answer {
    if version != state.version {
        return Err(Refusal::by(state, ActionError::Stale).into());
    }
    let declined = || say!(cx.words, "computer-declines-draw");
    Ok(
        match cx.host.matches().offer(&cx.caller, state, kind).await? {
            OfferResult::Made(acted) => {
                let is_put = acted.state.is_live() && acted.state.version == version;
                cx.confirm(
                    if is_put {
                        say!(cx.words, "offer-sent")
                    } else {
                        say!(cx.words, "offer-granted")
                    },
                    acted,
                )
            }
            OfferResult::ComputerDeclines if state.is_private() => {
                cx.show(private::message(&cx.caller, state, declined()))
            }
            OfferResult::ComputerDeclines => cx.show(Draft::new(declined())),
        },
    )
}

pub async fn answer(cx: &Context<'_>, state: &Match, offer: OfferId, accept: bool) -> Answer {
    let acted = cx
        .host
        .matches()
        .answer(&cx.caller, state, offer, accept)
        .await?;
    if state.is_private() {
        return Ok(Response::default().announcing(acted));
    }
    let words = state
        .shown_in(cx.caller.place.channel)
        .map_or(cx.words, |here| Words::new(state.language(here)));
    let player = markup::name(cx.caller.identity.shown_name());
    let text = match (state.open_offer(offer).map(|offer| offer.kind), accept) {
        (Some(OfferKind::Takeback), true) => say!(words, "takeback-accepted", player = player),
        (Some(OfferKind::Takeback), false) => say!(words, "takeback-declined", player = player),
        (_, true) => say!(words, "draw-accepted", player = player),
        (_, false) => say!(words, "draw-declined", player = player),
    };
    Ok(Response::update(Draft::new(text)).announcing(acted))
}
