//! Runs the command or button that a request names, and words a refusal or a fault.

use std::time::Duration;

use tokio::time::sleep;

use super::{metrics::Handled, refusals::refuse};
use crate::{
    chat::{
        commands::{
            self, command_named,
            kit::{Access, Answer, Command, Context, ParameterKind, Rejection, Response},
        },
        controls::works_on_page,
        effects::{Argument, Effect, Input, Suggestion},
        words::{Words, markup},
    },
    host::{Failure, Refusal},
    store::StoreError,
};

const KEPT_FOR: Duration = Duration::from_secs(5);
const RETRY_GAP: Duration = Duration::from_millis(200);

/// Loads what is stored about the caller into `cx`, and then works out the response.
pub async fn respond(cx: &mut Context<'_>, acts_on_match: bool) -> (Handled, Response) {
    let mut answer = recognize_and_dispatch(cx, acts_on_match).await;
    // A turn that came in time is kept through a short loss of the database.
    while acts_on_match && is_disconnected(&answer) && cx.request.arrived.elapsed() < KEPT_FOR {
        if let Some(shard) = cx.request.shard {
            cx.host.clocks().note_outage(shard, cx.caller.arrived);
        }
        sleep(RETRY_GAP).await;
        answer = recognize_and_dispatch(cx, acts_on_match).await;
    }

    match answer {
        Ok(response) => (Handled::Done, response),
        Err(Rejection::Because(text)) => (Handled::Refused, cx.refusal(text)),
        Err(Rejection::ByHost(Failure::Refused(refusal))) => {
            (Handled::Refused, refuse(cx, refusal).await)
        }
        Err(Rejection::ByHost(fault)) => {
            tracing::error!(%fault, request = label(&cx.request.input), "a request failed");
            let text = if matches!(fault, Failure::Fault(StoreError::InDoubt(_))) {
                say!(cx.words, "fault-in-doubt")
            } else {
                say!(cx.words, "fault")
            };
            (Handled::Fault, cx.refusal(text))
        }
    }
}

async fn recognize_and_dispatch(cx: &mut Context<'_>, acts_on_match: bool) -> Answer {
    let people = cx.host.people();
    let recognized = people
        .recognize(&mut cx.caller, cx.request.shard, acts_on_match)
        .await;
    cx.words = Words::new(cx.caller.language());
    recognized?;
    dispatch(cx).await
}

fn is_disconnected(answer: &Answer) -> bool {
    matches!(answer, Err(Rejection::ByHost(Failure::Fault(error))) if error.is_disconnection())
}

async fn dispatch(cx: &Context<'_>) -> Answer {
    let unknown = || Rejection::Because(say!(cx.words, "unknown-command"));
    match &cx.request.input {
        Input::Command { name, arguments } => {
            let command = command_named(name).ok_or_else(unknown)?;
            if command.access != Access::Anywhere && cx.request.place.guild.is_none() {
                return Err(Refusal::NeedsServer.into());
            }
            check_arguments(cx.words, command, arguments)?;
            (command.run)(cx).await
        }
        Input::Typing {
            command,
            parameter,
            text,
        } => {
            let command = command_named(command).ok_or_else(unknown)?;
            let parameter = command.parameter(parameter).ok_or_else(unknown)?;
            let ParameterKind::SuggestedText(suggest) = &parameter.kind else {
                return Err(unknown());
            };

            let mut suggestions = suggest(cx, text).await?;
            suggestions.truncate(Suggestion::MOST);
            Ok(Response::default().and(Effect::Suggest(suggestions)))
        }
        Input::Press { id, .. } if cx.caller.surface.is_page() && !works_on_page(id) => {
            Err(cx.unknown_button())
        }
        Input::Press { id, .. } => commands::press(cx, id).await,
    }
}

fn check_arguments(
    words: Words,
    command: &Command,
    arguments: &[(String, Argument)],
) -> Answer<()> {
    for (name, argument) in arguments {
        let parameter = command.parameter(name);
        if !parameter.is_some_and(|parameter| parameter.accepts(argument)) {
            let name = markup::quote(name);
            return Err(Rejection::Because(say!(words, "bad-argument", name = name)));
        }
    }

    for parameter in command.parameters {
        let is_given = arguments.iter().any(|(name, _)| name == parameter.name);
        if parameter.is_required && !is_given {
            let name = markup::code(parameter.name);
            return Err(Rejection::Because(say!(
                words,
                "missing-argument",
                name = name
            )));
        }
    }
    Ok(())
}

/// Names a request in logs and metrics. The name never holds anything that a user wrote.
pub fn label(input: &Input) -> &'static str {
    match input {
        Input::Command { name, .. } => {
            command_named(name).map_or("unknown", |command| command.name)
        }
        Input::Typing { .. } => "suggest",
        Input::Press { .. } => "button",
    }
}
