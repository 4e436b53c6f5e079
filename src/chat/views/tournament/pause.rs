//! Why a tournament's games wait, and what an organiser can do about it.

use crate::{
    chat::words::{Words, markup},
    model::{Pause, PauseCause},
};

pub(super) fn explanation(pause: &Pause, cause: PauseCause, words: Words) -> String {
    let outlook = match pause.next_try {
        Some(time) if cause == PauseCause::RateLimit => {
            let when = markup::countdown(time);
            say!(words, "tournament-paused-until", when = when)
        }
        _ => say!(words, "tournament-paused-meanwhile"),
    };
    format!("{}\n{outlook}", reason(cause, words))
}

pub(super) fn reason(cause: PauseCause, words: Words) -> String {
    let allow = |permission: String| {
        say!(
            words,
            "tournament-paused-permission",
            view = say!(words, "permission-view-channel"),
            permission = permission
        )
    };
    let why = match cause {
        PauseCause::MayNotOpen => allow(say!(words, "permission-create-threads")),
        PauseCause::MayNotPost => allow(say!(words, "permission-send-in-threads")),
        PauseCause::TooManyThreads => say!(words, "tournament-paused-too-many"),
        PauseCause::RateLimit => say!(words, "tournament-paused-limit"),
        PauseCause::Outage => say!(words, "tournament-paused-outage"),
        PauseCause::Other => say!(words, "tournament-paused-other"),
    };
    format!("⏸️ {why}")
}
