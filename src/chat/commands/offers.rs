//! `/draw` and `/takeback`.

use crate::{
    chat::{
        Access, Command,
        context::{Context, Outcome, Response},
        markup,
        painter::Draft,
    },
    host::OfferResult,
    model::{MatchId, OfferId, OfferKind},
};

pub const DRAW: Command =
    Command { name: "draw", access: Access::Anywhere, parameters: &[], run: |cx| Box::pin(offer(cx, OfferKind::Draw)) };
pub const TAKEBACK: Command = Command {
    name: "takeback",
    access: Access::Anywhere,
    parameters: &[],
    run: |cx| Box::pin(offer(cx, OfferKind::Takeback)),
};

async fn offer(cx: &Context<'_>, kind: OfferKind) -> Outcome {
    let state = cx.host.match_here(&cx.caller).await?;
    Ok(match cx.host.offer(cx.caller.user(), &state, kind).await? {
        OfferResult::Announce(events) => Response::default().announcing(events),
        OfferResult::ComputerDeclines => Response::reply(Draft::new(say!(cx.words, "computer-declines-draw"))),
    })
}

pub async fn answer(cx: &Context<'_>, id: MatchId, offer: OfferId, accept: bool) -> Outcome {
    let (offer, events) = cx.host.answer_offer(cx.caller.user(), id, offer, accept).await?;
    let (words, player) = (cx.public_words(), markup::name(&cx.caller.identity.name));
    let text = match (offer.kind, accept) {
        (OfferKind::Draw, true) => say!(words, "draw-accepted", player = player),
        (OfferKind::Draw, false) => say!(words, "draw-declined", player = player),
        (OfferKind::Takeback, true) => say!(words, "takeback-accepted", player = player),
        (OfferKind::Takeback, false) => say!(words, "takeback-declined", player = player),
    };
    Ok(Response::update(Draft::new(text)).announcing(events))
}
