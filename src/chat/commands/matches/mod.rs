//! The commands and buttons with which a live match is played.

mod ending;
mod inbox;
mod menu;
mod moves;
mod offers;
mod page;
mod series;

pub use ending::{ABORT, RESIGN};
pub use moves::{BOARD, MOVE};
pub use offers::{DRAW, TAKEBACK};

use super::kit::{Answer, Context};
use crate::{
    chat::{controls::MatchButton, effects::Draft},
    host,
    model::{Match, Timestamp},
};

pub(super) async fn press(cx: &Context<'_>, button: MatchButton) -> Answer {
    let find = async |game| -> host::Result<Match> {
        let state = cx.host.lookup().by_button(&cx.caller, game).await?;
        cx.host.tournaments().note_visit(&cx.caller, &state).await?;
        Ok(state)
    };
    match button {
        MatchButton::Move(game) if !cx.caller.surface.is_page() => {
            moves::open_pad(cx, &find(game).await?)
        }
        MatchButton::Move(game) | MatchButton::Open(game) => open(cx, &find(game).await?).await,
        MatchButton::Follow(game, since) => {
            page::follow(cx, &find(game).await?, Timestamp(since)).await
        }
        MatchButton::NextGame => next_game(cx).await,
        MatchButton::Tap(game, version, path) => {
            moves::tap(cx, &find(game).await?, version, &path).await
        }
        MatchButton::More(game) => menu::open(cx, &find(game).await?),
        MatchButton::AskToResign(game) => ending::ask_to_resign(cx, &find(game).await?),
        MatchButton::Resign(game, version) => ending::resign(cx, &find(game).await?, version).await,
        MatchButton::CallOff(game) => ending::call_off(cx, &find(game).await?).await,
        MatchButton::AskToLeaveSeries(game) => series::ask_to_leave(cx, &find(game).await?),
        MatchButton::LeaveSeries(game) => series::leave(cx, &find(game).await?).await,
        MatchButton::Ready(game) => series::get_ready(cx, &find(game).await?).await,
        MatchButton::Abort(game) => ending::abort_as_moderator(cx, &find(game).await?).await,
        MatchButton::Offer(game, version, kind) => {
            offers::offer_at(cx, &find(game).await?, version, kind).await
        }
        MatchButton::Answer(game, offer, accept) => {
            offers::answer(cx, &find(game).await?, offer, accept).await
        }
        MatchButton::Cancel => Ok(cx.show(Draft::new(say!(cx.words, "cancelled")))),
    }
}

pub(super) async fn open(cx: &Context<'_>, state: &Match) -> Answer {
    if cx.caller.surface.is_page() {
        page::open(cx, state, String::new()).await
    } else {
        moves::open(cx, state)
    }
}

async fn next_game(cx: &Context<'_>) -> Answer {
    match inbox::people_waiting(cx).await?.first() {
        Some(state) => open(cx, state).await,
        None => Ok(cx.show(inbox::way_on(cx, String::new(), 0))),
    }
}
