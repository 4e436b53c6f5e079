//! Starting a match here, or in a thread if need be.

use crate::{
    chat::{
        commands::kit::{Answer, Context, Rejection},
        effects::{Draft, Effect, Figure, NewThread, Permission},
        views::notices::thread_name,
        words::Words,
    },
    host::{self, Acted, StartOutcome},
    model::{ChannelId, Room, Seat, Venue},
    rules::{ByColor, Color},
};

/// Tries here, and then in a new thread if the host asks for one. Returns that thread too.
pub async fn start<F>(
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
            open_thread(cx, &seats, busy, from_challenge).await?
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
    busy: bool,
    from_challenge: bool,
) -> Answer<ChannelId> {
    let words = cx.words;
    match cx.request.venue {
        Venue::Channel => {}
        Venue::Thread { .. } => return Err(Rejection::Because(say!(words, "busy-thread"))),
        Venue::Threadless | Venue::Direct | Venue::AnswersOnly => {
            let here = cx.host.lookup().in_channel(&cx.caller).await?;
            let is_own = here.is_some_and(|state| state.color_of(cx.caller.user()).is_some());
            return Err(Rejection::Because(if is_own {
                say!(words, "busy-own")
            } else {
                say!(words, "busy-threadless")
            }));
        }
    }
    if let Some(refusal) = thread_forbidden(cx, busy, from_challenge) {
        return Err(Rejection::Because(refusal));
    }
    let members = Color::ALL
        .into_iter()
        .filter_map(|color| seats[color].user())
        .collect();
    let (under, name) = (
        cx.request.place.channel,
        thread_name(seats, cx.public_words()),
    );
    cx.front_end.open_thread(NewThread { under, name, members, from_pressed: from_challenge }).await.map_err(|error| {
        tracing::warn!(%error, channel = %cx.request.place.channel, "a thread could not be opened");
        Rejection::Because(say!(words, "thread-failed", reason = why_a_thread(cx, busy)))
    })
}

fn why_a_thread(cx: &Context, busy: bool) -> String {
    if busy {
        say!(cx.words, "thread-because-busy")
    } else {
        say!(cx.words, "thread-because-always")
    }
}

/// Names what the bot lacks to open a thread here. One that starts from a challenge's message needs more.
pub fn thread_forbidden(cx: &Context, busy: bool, from_challenge: bool) -> Option<String> {
    let mut needed = vec![
        Permission::CreatePublicThreads,
        Permission::SendMessagesInThreads,
    ];
    needed.extend(from_challenge.then_some(Permission::ReadMessageHistory));
    let permissions = lacking(cx, &needed).filter(|_| cx.request.venue == Venue::Channel)?;
    Some(say!(
        cx.words,
        "thread-forbidden",
        reason = why_a_thread(cx, busy),
        permissions = permissions
    ))
}

/// Whether the bot could give a game a thread here, or beside this one.
pub fn may_open_thread(cx: &Context) -> bool {
    let has_room = cx.request.venue == Venue::Channel || cx.request.venue.parent().is_some();
    has_room
        && cx.front_end.room() == Some(Room::Threads)
        && lacking(
            cx,
            &[
                Permission::CreatePublicThreads,
                Permission::SendMessagesInThreads,
            ],
        )
        .is_none()
}

/// Tells a challenger now what would otherwise be told only to whoever accepts.
pub async fn thread_warning(cx: &Context<'_>) -> Option<Effect<Figure>> {
    let warning = if cx.caller.server_settings().always_threads {
        thread_forbidden(cx, false, true)?
    } else {
        let warning = thread_forbidden(cx, true, true)?;
        cx.host
            .lookup()
            .in_channel(&cx.caller)
            .await
            .ok()?
            .filter(crate::model::Match::is_live)
            .map(|_| warning)?
    };
    Some(Effect::Reply(Draft::new(warning)))
}

/// Answers need no permission, so the game can go ahead. Flags and reminders do need some.
pub fn permission_warning(cx: &Context) -> Option<Effect<Figure>> {
    let send = if matches!(cx.request.venue, Venue::Thread { .. }) {
        Permission::SendMessagesInThreads
    } else {
        Permission::SendMessages
    };
    Some(Effect::Reply(Draft::new(say!(
        cx.words,
        "permissions-missing",
        permissions = lacking(cx, &[send])?
    ))))
}

/// Names those of `also`, and of what any board needs, that the bot lacks here.
pub fn lacking(cx: &Context, also: &[Permission]) -> Option<String> {
    let needed = [Permission::ViewChannel, Permission::AttachFiles]
        .into_iter()
        .chain(also.iter().copied());
    let missing: Vec<_> = needed
        .filter(|permission| cx.request.missing.contains(permission))
        .collect();
    (!missing.is_empty()).then(|| permissions(cx.words, &missing))
}

/// Whether the server shows the answers of an app on the asker's account to them alone.
pub fn answers_are_private(cx: &Context) -> bool {
    cx.request.missing.contains(&Permission::UseExternalApps)
}

fn permissions(words: Words, permissions: &[Permission]) -> String {
    let names = permissions.iter().map(|permission| match permission {
        Permission::ViewChannel => say!(words, "permission-view-channel"),
        Permission::SendMessages => say!(words, "permission-send-messages"),
        Permission::AttachFiles => say!(words, "permission-attach-files"),
        Permission::ReadMessageHistory => say!(words, "permission-read-history"),
        Permission::CreatePublicThreads => say!(words, "permission-create-threads"),
        Permission::SendMessagesInThreads => say!(words, "permission-send-in-threads"),
        Permission::UseExternalApps => say!(words, "permission-external-apps"),
    });
    names
        .map(|name| format!("**{name}**"))
        .collect::<Vec<_>>()
        .join(", ")
}
