//! How games begin: challenges, rematches and the computer.

mod challenge;
mod computer;
mod invitation;
mod permissions;
mod same_device;
mod terms;
mod threads;

pub use challenge::CHALLENGE;
pub(super) use challenge::challenge_on;
pub use computer::COMPUTER;
pub(super) use computer::{play as play_computer, play_in_private};
pub(super) use permissions::{missing_permissions, permission_warning};
pub(super) use same_device::share_device;
pub(super) use terms::{RATED, TIME, terms, time_control};
pub(super) use threads::{ThreadReason, may_open_thread, thread_forbidden};

use super::kit::{Answer, Context};
use crate::{
    chat::controls::LobbyButton,
    model::{MatchId, Sequel, Stamped},
    rules::Variant,
};

pub(super) async fn press(cx: &Context<'_>, button: LobbyButton) -> Answer {
    match button {
        LobbyButton::Accept(challenge) => challenge::accept(cx, challenge).await,
        LobbyButton::Decline(challenge) => challenge::decline(cx, challenge).await,
        LobbyButton::Rematch(game) => play_on(cx, game, Sequel::Rematch).await,
        LobbyButton::Vela(game) => play_on(cx, game, Sequel::Vela).await,
        LobbyButton::NextLevel(game) => {
            let state = cx.host.lookup().by_button(&cx.caller, game).await?;
            let level = state.level_earned().ok_or_else(|| cx.unknown_button())?;
            computer::again(cx, &state, Sequel::Rematch, level).await
        }
        LobbyButton::Computer(level) => {
            computer::play_in_private(cx, level, Variant::Standard).await
        }
    }
}

/// Starts or proposes the game that follows a finished one.
async fn play_on(cx: &Context<'_>, game: Stamped<MatchId>, sequel: Sequel) -> Answer {
    let state = cx.host.lookup().by_button(&cx.caller, game).await?;
    match state.computer() {
        Some((_, level)) => computer::again(cx, &state, sequel, level).await,
        None => challenge::again(cx, &state, sequel).await,
    }
}
