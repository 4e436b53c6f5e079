//! `/resign` and `/abort`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, OpenPad},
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
    run: |cx| Box::pin(resign_command(cx)),
};

pub const ABORT: Command = Command {
    name: "abort",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[],
    run: |cx| Box::pin(abort(cx)),
};

async fn resign_command(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().live(&cx.caller).await?;
    ask_to_resign(cx, &state)
}

pub fn ask_to_resign(cx: &Context, state: &Match) -> Answer {
    let color = cx.color_in(state)?;
    if !state.is_live() {
        return Err(Refusal::by(state, ActionError::Stale).into());
    }

    let opponent = cx.words.bold_name(&state.seats[!color]);
    let question = say!(cx.words, "resign-question", opponent = opponent);
    let resign = MatchButton::Resign(state.reference(), state.version);
    // If the question replaces a pad that stays open, cancelling must bring that back.
    let replaces_pad = cx.is_on_private_message() && OpenPad::of(&cx.caller, state).is_some();
    let cancel = if state.is_private() || replaces_pad || cx.caller.surface.is_page() {
        MatchButton::Move(state.reference())
    } else {
        MatchButton::Cancel
    };
    Ok(cx.show(confirmation(cx.words, question, &resign, &cancel)))
}

pub async fn resign(cx: &Context<'_>, state: &Match, version: Version) -> Answer {
    let acted = cx.host.matches().resign(&cx.caller, state, version).await?;
    Ok(cx.acknowledge(say!(cx.words, "resigned"), acted))
}

/// A player calls their own game off at once. A moderator is asked to confirm.
async fn abort(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().live(&cx.caller).await?;
    if state.color_of(cx.caller.user()).is_some() {
        return call_off(cx, &state).await;
    }
    cx.caller.check_may_rule_on(&state)?;

    let white = cx.words.bold_name(&state.seats.white);
    let black = cx.words.bold_name(&state.seats.black);
    let question = say!(cx.words, "abort-question", white = white, black = black);
    Ok(cx.ask_to_confirm(question, &MatchButton::Abort(state.reference())))
}

pub async fn call_off(cx: &Context<'_>, state: &Match) -> Answer {
    let acted = cx.host.matches().abort(&cx.caller, state).await?;
    Ok(cx.acknowledge(say!(cx.words, "aborted"), acted))
}

pub async fn abort_as_moderator(cx: &Context<'_>, state: &Match) -> Answer {
    let acted = cx.host.moderation().abort(&cx.caller, state).await?;
    tracing::info!(game = %state.id, "a moderator aborted a match");
    Ok(cx.acknowledge(say!(cx.words, "aborted"), acted))
}
