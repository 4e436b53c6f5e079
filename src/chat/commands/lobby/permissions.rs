//! Finds and names the Discord permissions that the bot lacks in a channel.

use crate::{
    chat::{
        commands::kit::Context,
        effects::{Draft, Effect, Figure, Permission},
        words::Words,
    },
    model::Venue,
};

/// What the bot needs to show any board.
const FOR_BOARDS: [Permission; 2] = [Permission::ViewChannel, Permission::AttachFiles];

/// Warns if the bot cannot post here unasked. Answers need no permission, so a game can go ahead,
/// but its flags and reminders would not be shown.
pub fn permission_warning(cx: &Context) -> Option<Effect<Figure>> {
    if cx.caller.is_bot_absent {
        let warning = cx.with_invite(say!(cx.words, "bot-absent"));
        return Some(Effect::Reply(Draft::new(warning)));
    }

    let send = if matches!(cx.request.venue, Venue::Thread { .. }) {
        Permission::SendMessagesInThreads
    } else {
        Permission::SendMessages
    };
    let missing = missing_permissions(cx, &[send])?;
    let warning = say!(cx.words, "permissions-missing", permissions = missing);
    Some(Effect::Reply(Draft::new(warning)))
}

/// Names the permissions that the bot lacks here, among those for boards and the `extra` ones.
/// It names none on a server without the bot, where no setting could give them.
pub fn missing_permissions(cx: &Context, extra: &[Permission]) -> Option<String> {
    if cx.caller.is_bot_absent {
        return None;
    }

    let mut names = Vec::new();
    for permission in FOR_BOARDS.iter().chain(extra) {
        if cx.request.missing.contains(permission) {
            names.push(format!("**{}**", name(*permission, cx.words)));
        }
    }
    (!names.is_empty()).then(|| names.join(", "))
}

/// Whether the app is on the caller's own account, and this server hides its answers from others.
pub fn answers_are_private(cx: &Context) -> bool {
    cx.request.missing.contains(&Permission::UseExternalApps)
}

fn name(permission: Permission, words: Words) -> String {
    match permission {
        Permission::ViewChannel => say!(words, "permission-view-channel"),
        Permission::SendMessages => say!(words, "permission-send-messages"),
        Permission::AttachFiles => say!(words, "permission-attach-files"),
        Permission::ReadMessageHistory => say!(words, "permission-read-history"),
        Permission::CreatePublicThreads => say!(words, "permission-create-threads"),
        Permission::SendMessagesInThreads => say!(words, "permission-send-in-threads"),
        Permission::UseExternalApps => say!(words, "permission-external-apps"),
    }
}
