//! One request, from its arrival to the last message that it causes.

use std::{pin::pin, time::Duration};

use tokio::{sync::SemaphorePermit, time::timeout};

use super::{Chat, metrics::Handled, refusals::refuse};
use crate::{
    chat::{
        commands::{
            self, command_named,
            kit::{Access, Answer, Command, Context, ParameterKind, Rejection, Response},
        },
        effects::{Argument, Draft, Effect, Figure, FrontEnd, Input, Request, Suggestion},
        views::private,
        words::{Words, markup},
    },
    host::{Acted, Arrival, Caller, Failure, Refusal},
    model::Venue,
    store::StoreError,
};

/// The computer's answer shares a message with the turn before it, unless it takes longer than this.
const THINKING_AFTER: Duration = Duration::from_millis(1200);
/// For a place among the requests in hand. It leaves time to answer without deferring.
const LONGEST_WAIT: Duration = Duration::from_millis(1300);
/// Enough for an offer and a board.
const MOST_CATCHING_UP: usize = 2;

impl Chat {
    /// Answers the request through `front_end`, and then delivers all that it caused.
    pub async fn handle(&self, request: &Request, front_end: &dyn FrontEnd) {
        let arrived = self.host.now() - request.arrived.elapsed();
        let caller = Caller::new(
            request.from.clone(),
            request.rights,
            (request.place, request.venue),
            request.locale,
            arrived,
        );
        let expected =
            commands::acts_on_match(&request.input).then(|| self.host.matches().expect(&caller));
        let admitted = self.admit().await;
        // On the heap only now, so that a request that waits takes little room.
        Box::pin(self.serve(request, front_end, caller, expected, admitted)).await;
    }

    /// In a burst it is better to wait a moment than to be turned away, and it costs the bot less.
    async fn admit(&self) -> Option<SemaphorePermit<'_>> {
        let _in_line = self.waiting_room.try_acquire().ok()?;
        timeout(LONGEST_WAIT, self.admission.acquire())
            .await
            .ok()?
            .ok()
    }

    async fn serve(
        &self,
        request: &Request,
        front_end: &dyn FrontEnd,
        caller: Caller,
        expected: Option<Arrival>,
        admitted: Option<SemaphorePermit<'_>>,
    ) {
        let words = Words::new(request.locale);
        let mut cx = Context {
            host: &self.host,
            painter: &self.painter,
            request,
            front_end,
            caller,
            words,
        };
        let (handled, response) = match admitted {
            Some(_) => respond(&mut cx, expected.is_some()).await,
            None => (Handled::Busy, cx.instead(say!(words, "busy"))),
        };
        drop(expected);
        let Response {
            effects,
            acted,
            deliveries,
            dismisses,
            permit,
        } = response;
        self.carry_out(&cx, effects).await;
        drop(permit);
        // Waiting for a search must not keep other people's requests out.
        let admitted =
            admitted.filter(|_| !acted.iter().any(|acted| acted.state.awaits_computer()));
        let mut has_arrived = self
            .deliver_all(deliveries, front_end, Some(&cx.caller))
            .await;
        for acted in acted {
            has_arrived &= self.follow(&cx, acted).await;
        }
        self.metrics
            .count_request(label(&request.input), handled, request.arrived.elapsed());
        drop(admitted);
        if dismisses && has_arrived {
            self.carry_out(&cx, vec![Effect::Dismiss]).await;
        }
        if matches!(handled, Handled::Done | Handled::Refused)
            && !matches!(request.input, Input::Typing { .. })
            && let Err(fault) = self.catch_up(&cx).await
        {
            tracing::error!(%fault, "what waited for an interaction could not be told");
        }
    }

    async fn carry_out(&self, cx: &Context<'_>, effects: Vec<Effect<Figure>>) {
        for effect in effects {
            if let Err(error) = cx
                .front_end
                .deliver(self.painter.finish(effect, cx.request.upload_limit).await)
                .await
            {
                tracing::warn!(%error, request = label(&cx.request.input), "an answer was not delivered");
            }
        }
    }

    /// Shows the act, with the computer's answer if one is due. Returns whether all of it has arrived.
    async fn follow(&self, cx: &Context<'_>, mut acted: Acted) -> bool {
        let computer = self.host.computer();
        // A premove or a forced turn may hand it the move again.
        while acted.state.awaits_computer() {
            let (state, _its_turn) = (acted.state.clone(), acted.computers_turn.take());
            let mut search = pin!(computer.play(&state));
            let (has_arrived, answer) = match timeout(THINKING_AFTER, &mut search).await {
                Ok(answer @ Ok(Some(_))) => (true, answer),
                Ok(no_answer) => (self.present(cx, acted).await, no_answer),
                Err(_) => tokio::join!(self.present(cx, acted), search),
            };
            acted = match answer {
                Ok(Some(answer)) => answer,
                Ok(None) => return has_arrived,
                // Its job is still there, so the worker tries again.
                Err(Failure::Refused(_)) => {
                    self.carry_out(
                        cx,
                        vec![Effect::Reply(Draft::new(say!(cx.words, "computer-queued")))],
                    )
                    .await;
                    return has_arrived;
                }
                Err(fault) => {
                    tracing::error!(%fault, game = %state.id, "the computer could not move");
                    return has_arrived;
                }
            };
        }
        self.present(cx, acted).await
    }

    async fn present(&self, cx: &Context<'_>, acted: Acted) -> bool {
        if acted.state.is_private() {
            let board = private::board(&cx.caller, &acted.state);
            let news = acted
                .notices
                .iter()
                .map(|&notice| board.news(notice))
                .collect();
            let message = private::message(&cx.caller, &acted.state, news);
            // A new game leaves the lesson, seek or result that led to it standing.
            let is_its_own = commands::acts_on_match(&cx.request.input);
            self.carry_out(
                cx,
                if is_its_own {
                    cx.show(message)
                } else {
                    Response::reply(message)
                }
                .effects,
            )
            .await;
        }
        self.deliver_all(acted.deliveries, cx.front_end, Some(&cx.caller))
            .await
    }

    /// Tells what could not be told unasked.
    async fn catch_up(&self, cx: &Context<'_>) -> Result<(), Failure> {
        if cx.caller.venue == Venue::AnswersOnly {
            let waiting = self
                .host
                .outbox()
                .waiting_in(cx.caller.place.channel, MOST_CATCHING_UP)
                .await?;
            self.deliver_all(waiting, cx.front_end, Some(&cx.caller))
                .await;
        }
        if cx
            .caller
            .player
            .as_ref()
            .is_some_and(|player| player.dm_closed)
        {
            self.carry_out(
                cx,
                vec![Effect::Reply(Draft::new(say!(cx.words, "dm-closed")))],
            )
            .await;
            self.host
                .people()
                .told_of_closed_dm(cx.caller.user())
                .await?;
        }
        Ok(())
    }
}

async fn respond(cx: &mut Context<'_>, is_playing: bool) -> (Handled, Response) {
    let recognized = cx
        .host
        .people()
        .recognize(&mut cx.caller, cx.request.shard, is_playing)
        .await;
    cx.words = Words::new(cx.caller.language());
    let answer = match recognized {
        Ok(()) => dispatch(cx).await,
        Err(failure) => Err(failure.into()),
    };
    match answer {
        Ok(response) => (Handled::Done, response),
        Err(Rejection::Because(text)) => (Handled::Refused, cx.instead(text)),
        Err(Rejection::ByHost(Failure::Refused(refusal))) => {
            (Handled::Refused, refuse(cx, refusal).await)
        }
        Err(Rejection::ByHost(fault)) => {
            tracing::error!(%fault, request = label(&cx.request.input), "a request failed");
            let in_doubt = matches!(fault, Failure::Fault(StoreError::InDoubt(_)));
            (
                Handled::Fault,
                cx.instead(if in_doubt {
                    say!(cx.words, "fault-in-doubt")
                } else {
                    say!(cx.words, "fault")
                }),
            )
        }
    }
}

async fn dispatch(cx: &Context<'_>) -> Answer {
    let unknown = || Rejection::Because(say!(cx.words, "unknown-command"));
    match &cx.request.input {
        Input::Command { name, arguments } => {
            let command = command_named(name).ok_or_else(unknown)?;
            check(cx, command, arguments)?;
            (command.run)(cx).await
        }
        Input::Typing {
            command,
            parameter,
            text,
        } => {
            let kind = command_named(command)
                .and_then(|command| command.parameter(parameter))
                .map(|found| &found.kind);
            let Some(ParameterKind::SuggestedText(suggest)) = kind else {
                return Err(unknown());
            };
            let mut suggestions = suggest(cx, text).await?;
            suggestions.truncate(Suggestion::MOST);
            Ok(Response::default().and(Effect::Suggest(suggestions)))
        }
        Input::Press { id, .. } => commands::press(cx, id).await,
    }
}

fn check(cx: &Context, command: &Command, arguments: &[(String, Argument)]) -> Answer<()> {
    if command.access != Access::Anywhere && cx.request.place.guild.is_none() {
        return Err(Refusal::NeedsServer.into());
    }
    let fits = |name, argument| {
        command
            .parameter(name)
            .is_some_and(|parameter| parameter.accepts(argument))
    };
    if let Some((name, _)) = arguments
        .iter()
        .find(|(name, argument)| !fits(name, argument))
    {
        return Err(Rejection::Because(say!(
            cx.words,
            "bad-argument",
            name = markup::quote(name)
        )));
    }
    let is_given = |name| arguments.iter().any(|(given, _)| given == name);
    match command
        .parameters
        .iter()
        .find(|parameter| parameter.is_required && !is_given(parameter.name))
    {
        Some(missing) => Err(Rejection::Because(say!(
            cx.words,
            "missing-argument",
            name = markup::code(missing.name)
        ))),
        None => Ok(()),
    }
}

/// For logs and metrics. It holds nothing that a user wrote.
fn label(input: &Input) -> &'static str {
    match input {
        Input::Command { name, .. } => {
            command_named(name).map_or("unknown", |command| command.name)
        }
        Input::Typing { .. } => "suggest",
        Input::Press { .. } => "button",
    }
}
