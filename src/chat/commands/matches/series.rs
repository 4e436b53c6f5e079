//! **Ready** and **Leave the series**.

use super::page;
use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::MatchButton,
        effects::Draft,
    },
    host::ReadyOutcome,
    model::{Match, SeriesWait},
};

pub async fn get_ready(cx: &Context<'_>, last: &Match) -> Answer {
    let words = cx.words;
    match cx.host.rematches().get_ready(&cx.caller, last).await? {
        ReadyOutcome::Waiting => {
            let limit = words.span(SeriesWait::READY_FOR);
            answer(cx, last, say!(words, "series-you-are-ready", limit = limit)).await
        }
        ReadyOutcome::Ended => answer(cx, last, say!(words, "series-ended")).await,
        ReadyOutcome::Begun(acted) if cx.caller.surface.is_page() => {
            Ok(page::open(cx, &acted.state, String::new())
                .await?
                .announcing(acted))
        }
        ReadyOutcome::Begun(acted) => Ok(cx.acknowledge(say!(words, "series-goes-on"), acted)),
    }
}

pub fn ask_to_leave(cx: &Context, state: &Match) -> Answer {
    // Only a player may leave.
    cx.color_in(state)?;
    let game = state.reference();
    let confirmed = if state.is_live() {
        MatchButton::CallOff(game)
    } else {
        MatchButton::LeaveSeries(game)
    };
    Ok(cx.ask_to_confirm(say!(cx.words, "leave-series-question"), &confirmed))
}

pub async fn leave(cx: &Context<'_>, last: &Match) -> Answer {
    cx.host.rematches().leave_series(&cx.caller, last).await?;
    answer(cx, last, say!(cx.words, "series-ended")).await
}

/// The page stays at the last game, and shows it as it stands now.
async fn answer(cx: &Context<'_>, last: &Match, done: String) -> Answer {
    if !cx.caller.surface.is_page() {
        return Ok(cx.show(Draft::new(done)));
    }
    let state = cx
        .host
        .lookup()
        .by_button(&cx.caller, last.reference())
        .await?;
    page::open(cx, &state, done).await
}
