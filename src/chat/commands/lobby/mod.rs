//! How games begin: challenges, rematches and the computer.

mod challenge;
mod computer;
mod invitation;
mod opponents;
mod permissions;
mod same_device;
mod terms;
mod threads;

pub use challenge::CHALLENGE;
pub(super) use challenge::challenge_on;
pub use computer::COMPUTER;
pub(super) use computer::{play as play_computer, play_in_private};
pub(super) use opponents::ask_opponent;
pub(super) use permissions::{missing_permissions, permission_warning};
pub(super) use same_device::share_device;
pub(super) use terms::{RATED, TIME, terms, time_control};
pub(super) use threads::{ThreadReason, may_open_thread, thread_forbidden};

use super::kit::{Answer, Context};
use crate::{
    chat::controls::LobbyButton,
    model::{MatchId, Rung, Sequel, Stamped},
    rules::Variant,
};

pub(super) async fn press(cx: &Context<'_>, button: LobbyButton) -> Answer {
    match button {
        LobbyButton::Accept(challenge) => challenge::accept(cx, challenge).await,
        LobbyButton::Decline(challenge) => challenge::decline(cx, challenge).await,
        LobbyButton::Rematch(game) => play_on(cx, game, Sequel::Rematch).await,
        LobbyButton::Vela(game) => play_on(cx, game, Sequel::Vela).await,
        LobbyButton::NextRung(game) => {
            let state = cx.host.lookup().by_button(&cx.caller, game).await?;
            let rung = state.next_rung().ok_or_else(|| cx.unknown_button())?;
            computer::again(cx, &state, Sequel::Rematch, rung).await
        }
        LobbyButton::Computer(level) => {
            computer::play_in_private(cx, Rung::of(level), Variant::Standard).await
        }
    }
}

/// Starts or proposes the game that follows a finished one.
async fn play_on(cx: &Context<'_>, game: Stamped<MatchId>, sequel: Sequel) -> Answer {
    let state = cx.host.lookup().by_button(&cx.caller, game).await?;
    match state.computer() {
        Some((_, rung)) => computer::again(cx, &state, sequel, rung).await,
        None => challenge::again(cx, &state, sequel).await,
    }
}
