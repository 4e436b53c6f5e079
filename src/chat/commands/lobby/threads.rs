//! Starts a match in this channel, or in a new thread if it needs one.

use super::permissions::missing_permissions;
use crate::{
    chat::{
        commands::kit::{Answer, Context, Rejection},
        effects::{Draft, Effect, Figure, NewThread, Permission, Undelivered},
        views::notices::{thread_members, thread_name},
        words::{Words, markup},
    },
    host::{self, Acted, StartOutcome},
    model::{ChannelId, Room, Seat, Venue},
    rules::ByColor,
};

const FOR_THREADS: [Permission; 2] = [
    Permission::CreatePublicThreads,
    Permission::SendMessagesInThreads,
];

/// Why a match cannot be played in the channel itself.
#[derive(Clone, Copy)]
pub enum ThreadReason {
    ChannelIsBusy,
    ServerSetting,
}

impl ThreadReason {
    fn text(self, words: Words) -> String {
        match self {
            Self::ChannelIsBusy => say!(words, "thread-because-busy"),
            Self::ServerSetting => say!(words, "thread-because-always"),
        }
    }
}

/// Calls `attempt` for this channel, and again with a new thread if the host asks for one. Returns
/// that thread too. With `from_challenge`, it grows from the challenge's message.
pub async fn start_match<F>(
    cx: &Context<'_>,
    from_challenge: bool,
    attempt: impl Fn(Option<ChannelId>) -> F,
) -> Answer<(Acted, Option<ChannelId>)>
where
    F: Future<Output = host::Result<StartOutcome>>,
{
    let thread = match attempt(None).await? {
        StartOutcome::Begun(acted) => return Ok((acted, None)),
        StartOutcome::NeedsThread { seats, busy } => {
            let reason = if busy {
                ThreadReason::ChannelIsBusy
            } else {
                ThreadReason::ServerSetting
            };
            open_thread(cx, &seats, reason, from_challenge).await?
        }
    };
    match attempt(Some(thread)).await? {
        StartOutcome::Begun(acted) => Ok((acted, Some(thread))),
        StartOutcome::NeedsThread { .. } => Err(Rejection::Because(say!(cx.words, "busy-thread"))),
    }
}

async fn open_thread(
    cx: &Context<'_>,
    seats: &ByColor<Seat>,
    reason: ThreadReason,
    from_challenge: bool,
) -> Answer<ChannelId> {
    let words = cx.words;
    check_venue_has_threads(cx).await?;
    if let Some(refusal) = thread_forbidden(cx, reason, from_challenge) {
        return Err(Rejection::Because(refusal));
    }

    let channel = cx.request.place.channel;
    let thread = NewThread {
        under: channel,
        name: thread_name(seats, cx.public_words()),
        members: thread_members(seats),
        from_pressed: from_challenge,
    };
    cx.front_end.open_thread(thread).await.map_err(|error| {
        tracing::warn!(%error, %channel, "a thread could not be opened");
        let reason = reason.text(words);
        Rejection::Because(match error {
            Undelivered::Limited(wait) => {
                let when = markup::countdown(cx.host.now() + wait);
                say!(words, "thread-limited", reason = reason, when = when)
            }
            Undelivered::TooManyThreads => say!(words, "thread-too-many", reason = reason),
            _ => say!(words, "thread-failed", reason = reason),
        })
    })
}

async fn check_venue_has_threads(cx: &Context<'_>) -> Answer<()> {
    let cause = match cx.request.venue {
        Venue::Channel => return Ok(()),
        Venue::Thread { .. } => say!(cx.words, "busy-thread"),
        Venue::Threadless | Venue::Direct | Venue::AnswersOnly => {
            let here = cx.host.lookup().in_channel(&cx.caller).await?;
            if here.is_some_and(|state| state.color_of(cx.caller.user()).is_some()) {
                say!(cx.words, "busy-own")
            } else {
                say!(cx.words, "busy-threadless")
            }
        }
    };
    Err(Rejection::Because(cause))
}

/// Says what the bot lacks to open a thread here. One that grows from a challenge needs more.
pub fn thread_forbidden(
    cx: &Context,
    reason: ThreadReason,
    from_challenge: bool,
) -> Option<String> {
    if cx.request.venue != Venue::Channel {
        return None;
    }
    if cx.caller.is_bot_absent {
        let cause = say!(cx.words, "thread-needs-bot", reason = reason.text(cx.words));
        return Some(cx.with_invite(cause));
    }

    let mut needed = FOR_THREADS.to_vec();
    if from_challenge {
        needed.push(Permission::ReadMessageHistory);
    }
    let permissions = missing_permissions(cx, &needed)?;
    Some(say!(
        cx.words,
        "thread-forbidden",
        reason = reason.text(cx.words),
        permissions = permissions
    ))
}

/// Whether the bot could open a thread for a game under this channel, or beside this thread.
pub fn may_open_thread(cx: &Context) -> bool {
    let venue = cx.request.venue;
    let has_threads = venue == Venue::Channel || venue.parent().is_some();
    has_threads
        && !cx.caller.is_bot_absent
        && cx.front_end.room() == Some(Room::Threads)
        && missing_permissions(cx, &FOR_THREADS).is_none()
}

/// Warns a challenger that the game will need a thread which the bot cannot open. Otherwise only
/// the person who accepts would find out.
pub async fn thread_warning(cx: &Context<'_>) -> Option<Effect<Figure>> {
    let warning = if cx.caller.server_settings().always_threads {
        thread_forbidden(cx, ThreadReason::ServerSetting, true)?
    } else {
        let warning = thread_forbidden(cx, ThreadReason::ChannelIsBusy, true)?;
        let here = cx.host.lookup().in_channel(&cx.caller).await.ok()?;
        if !here.is_some_and(|state| state.is_live()) {
            return None;
        }
        warning
    };
    Some(Effect::Reply(Draft::new(warning)))
}
