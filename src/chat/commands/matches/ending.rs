//! `/resign` and `/abort`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        controls::MatchButton,
        views::dialogs::confirmation,
    },
    host::Refusal,
    model::{ActionError, Match, Version},
};

pub const RESIGN: Command = Command {
    name: "resign",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[],
    run: |cx| Box::pin(async { ask_to_resign(cx, &cx.host.lookup().live(&cx.caller).await?) }),
};
pub const ABORT: Command = Command {
    name: "abort",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[],
    run: |cx| Box::pin(abort(cx)),
};

pub fn ask_to_resign(cx: &Context, state: &Match) -> Answer {
    let (color, game) = (
        state
            .color_of(cx.caller.user())
            .ok_or(Refusal::NotYourMatch)?,
        state.reference(),
    );
    if !state.is_live() {
        return Err(Refusal::by(state, ActionError::Stale).into());
    }
    let question = say!(
        cx.words,
        "resign-question",
        opponent = cx.words.bold_name(&state.seats[!color])
    );
    // The question stands in the place of a private game's only board.
    let cancelled = if state.is_private() {
        MatchButton::Move(game)
    } else {
        MatchButton::Cancel
    };
    Ok(cx.show(confirmation(
        cx.words,
        question,
        &MatchButton::Resign(game, state.version),
        &cancelled,
    )))
}

pub async fn resign(cx: &Context<'_>, state: &Match, version: Version) -> Answer {
    Ok(cx.confirm(
        say!(cx.words, "resigned"),
        cx.host.matches().resign(&cx.caller, state, version).await?,
    ))
}

async fn abort(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().live(&cx.caller).await?;
    if state.color_of(cx.caller.user()).is_some() {
        return call_off(cx, &state).await;
    }
    cx.caller.check_may_rule_on(&state)?;
    let (white, black) = (
        cx.words.bold_name(&state.seats.white),
        cx.words.bold_name(&state.seats.black),
    );
    let question = say!(cx.words, "abort-question", white = white, black = black);
    Ok(Response::reply(confirmation(
        cx.words,
        question,
        &MatchButton::Abort(state.reference()),
        &MatchButton::Cancel,
    )))
}

pub fn ask_to_leave_series(cx: &Context, state: &Match) -> Answer {
    state
        .color_of(cx.caller.user())
        .ok_or(Refusal::NotYourMatch)?;
    let (question, leave) = (
        say!(cx.words, "leave-series-question"),
        MatchButton::CallOff(state.reference()),
    );
    Ok(Response::reply(confirmation(
        cx.words,
        question,
        &leave,
        &MatchButton::Cancel,
    )))
}

pub async fn call_off(cx: &Context<'_>, state: &Match) -> Answer {
    Ok(cx.confirm(
        say!(cx.words, "aborted"),
        cx.host.matches().abort(&cx.caller, state).await?,
    ))
}

pub async fn abort_as_moderator(cx: &Context<'_>, state: &Match) -> Answer {
    let acted = cx.host.moderation().abort(&cx.caller, state).await?;
    tracing::info!(game = %state.id, "a moderator aborted a match");
    Ok(cx.confirm(say!(cx.words, "aborted"), acted))
}
