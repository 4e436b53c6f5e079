//! `/resign` and `/abort`.

use super::confirmation;
use crate::{
    chat::{
        Access, Command,
        context::{Context, Halt, Outcome, Response},
        control::Control,
        painter::Draft,
    },
    host::Refusal,
    model::{MatchId, Version},
};

pub const RESIGN: Command =
    Command { name: "resign", access: Access::Anywhere, parameters: &[], run: |cx| Box::pin(resign(cx)) };
pub const ABORT: Command =
    Command { name: "abort", access: Access::Anywhere, parameters: &[], run: |cx| Box::pin(abort(cx)) };

async fn resign(cx: &Context<'_>) -> Outcome {
    let state = cx.host.match_here(&cx.caller).await?;
    let color = state.color_of(cx.caller.user()).ok_or(Refusal::NotYourMatch)?;
    let question = say!(cx.words, "resign-question", opponent = cx.words.bold_name(&state.seats[!color]));
    Ok(Response::reply(confirmation(cx.words, question, &Control::Resign(state.id, state.version))))
}

pub async fn confirm_resignation(cx: &Context<'_>, id: MatchId, version: Version) -> Outcome {
    let events = cx.host.resign(cx.caller.user(), id, version).await?;
    Ok(cx.show(Draft::new(say!(cx.words, "resigned"))).announcing(events))
}

async fn abort(cx: &Context<'_>) -> Outcome {
    let state = cx.host.match_here(&cx.caller).await?;
    if state.color_of(cx.caller.user()).is_some() {
        return Ok(Response::default().announcing(cx.host.abort(cx.caller.user(), state.id).await?));
    }
    check_moderator(cx)?;
    let (white, black) = (cx.words.bold_name(&state.seats.white), cx.words.bold_name(&state.seats.black));
    let question = say!(cx.words, "abort-question", white = white, black = black);
    Ok(Response::reply(confirmation(cx.words, question, &Control::Abort(state.id))))
}

pub async fn confirm_abort(cx: &Context<'_>, id: MatchId) -> Outcome {
    check_moderator(cx)?;
    let events = cx.host.abort_as_moderator(&cx.caller, id).await?;
    tracing::info!(game = %id, "a moderator aborted a match");
    Ok(cx.show(Draft::new(say!(cx.words, "aborted"))).announcing(events))
}

fn check_moderator(cx: &Context) -> Outcome<()> {
    if cx.request.rights.manages_messages { Ok(()) } else { Err(Halt::Told(say!(cx.words, "moderators-only"))) }
}
