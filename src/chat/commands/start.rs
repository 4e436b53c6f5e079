//! Starting a match, in a thread if need be, and `/computer`.

use super::terms::{self, COLOR, POSITION};
use crate::{
    chat::{
        Access, Chat, Command, Effect, Input, Parameter, ParameterKind, Permission,
        command::VARIANT,
        context::{Context, Halt, Outcome, Response},
        markup,
        painter::{Draft, Figure},
    },
    host::{self, Start},
    model::{ChannelId, Event, Level, Seat, Terms, Venue},
    rules::ByColor,
};

pub const COMPUTER: Command = Command {
    name: "computer",
    access: Access::Anywhere,
    parameters: &[Parameter::new("level", ParameterKind::Number(1..=6)), COLOR, VARIANT, POSITION],
    run: |cx| {
        Box::pin(async {
            against_computer(cx, cx.number("level").and_then(Level::new).unwrap_or_default(), terms::terms(cx)?).await
        })
    },
};

pub async fn against_computer(cx: &Context<'_>, level: Level, terms: Terms) -> Outcome {
    let terms = Terms { rated: false, ..terms };
    let (events, thread) = start(cx, |thread| cx.host.play_computer(&cx.caller, level, terms, thread)).await?;
    let link = thread.map(|thread| {
        Effect::Reply(Draft::new(say!(cx.words, "game-in-thread", thread = markup::channels(&[thread]))))
    });
    Ok(Response { effects: link.into_iter().chain(permission_warning(cx)).collect(), events, ticket: None })
}

/// Tries here, and then in a new thread if the host asks for one. Returns that thread too.
pub async fn start<F>(
    cx: &Context<'_>,
    attempt: impl Fn(Option<ChannelId>) -> F,
) -> Outcome<(Vec<Event>, Option<ChannelId>)>
where
    F: Future<Output = host::Result<Start>>,
{
    let thread = match attempt(None).await? {
        Start::Begun(events) => return Ok((events, None)),
        Start::NeedsThread { seats, busy } => open_thread(cx, &seats, busy).await?,
    };
    match attempt(Some(thread)).await? {
        Start::Begun(events) => Ok((events, Some(thread))),
        Start::NeedsThread { .. } => Err(Halt::Told(say!(cx.words, "busy-thread"))),
    }
}

async fn open_thread(cx: &Context<'_>, seats: &ByColor<Seat>, busy: bool) -> Outcome<ChannelId> {
    let words = cx.words;
    match cx.request.venue {
        Venue::Channel => {}
        Venue::Thread { .. } => return Err(Halt::Told(say!(words, "busy-thread"))),
        Venue::Threadless => {
            let is_own = cx.host.latest_here(&cx.caller).await?.color_of(cx.caller.user()).is_some();
            return Err(Halt::Told(if is_own { say!(words, "busy-own") } else { say!(words, "busy-threadless") }));
        }
    }
    let from_challenge = matches!(&cx.request.input, Input::Press { id, .. } if Chat::is_acceptance(id));
    if let Some(refusal) = thread_forbidden(cx, busy, from_challenge) {
        return Err(Halt::Told(refusal));
    }
    let public = cx.public_words();
    let name = say!(public, "thread-name", white = public.name(&seats.white), black = public.name(&seats.black));
    cx.courier.open_thread(&name).await.map_err(|error| {
        tracing::warn!(%error, channel = %cx.request.place.channel, "a thread could not be opened");
        Halt::Told(say!(words, "thread-failed", reason = why_a_thread(cx, busy)))
    })
}

fn why_a_thread(cx: &Context, busy: bool) -> String {
    if busy { say!(cx.words, "thread-because-busy") } else { say!(cx.words, "thread-because-always") }
}

/// Names what the bot lacks to open a thread here. One that starts from a challenge's message needs more.
pub fn thread_forbidden(cx: &Context, busy: bool, from_challenge: bool) -> Option<String> {
    let mut needed = vec![Permission::CreatePublicThreads, Permission::SendMessagesInThreads];
    needed.extend(from_challenge.then_some(Permission::ReadMessageHistory));
    let missing = missing(cx, &needed);
    if missing.is_empty() || cx.request.venue != Venue::Channel {
        return None;
    }
    let (reason, permissions) = (why_a_thread(cx, busy), cx.words.permissions(&missing));
    Some(say!(cx.words, "thread-forbidden", reason = reason, permissions = permissions))
}

/// Tells a challenger now what would otherwise be told only to whoever accepts.
pub async fn thread_warning(cx: &Context<'_>) -> Option<Effect<Figure>> {
    let warning = if cx.caller.server_settings().always_threads {
        thread_forbidden(cx, false, true)?
    } else {
        let warning = thread_forbidden(cx, true, true)?;
        cx.host.match_here(&cx.caller).await.ok().map(|_| warning)?
    };
    Some(Effect::Reply(Draft::new(warning)))
}

/// Answers need no permission, so the game can go ahead. Flags and reminders do need some.
pub fn permission_warning(cx: &Context) -> Option<Effect<Figure>> {
    let send =
        if cx.request.venue.parent().is_some() { Permission::SendMessagesInThreads } else { Permission::SendMessages };
    let missing = missing(cx, &[send]);
    let warning = || {
        Effect::Reply(Draft::new(say!(cx.words, "permissions-missing", permissions = cx.words.permissions(&missing))))
    };
    (!missing.is_empty()).then(warning)
}

/// Those of `also`, and of what any board needs, that the bot lacks here.
fn missing(cx: &Context, also: &[Permission]) -> Vec<Permission> {
    let needed = [Permission::ViewChannel, Permission::AttachFiles].into_iter().chain(also.iter().copied());
    needed.filter(|permission| cx.request.missing.contains(permission)).collect()
}
