//! How games begin: challenges, rematches and the computer.

mod challenge;
mod computer;
mod start;
mod terms;

pub use challenge::CHALLENGE;
pub use computer::COMPUTER;
pub(super) use start::{may_open_thread, permission_warning, thread_forbidden};
pub(super) use terms::{RATED, TIME, time_control};

use super::kit::{Answer, Context};
use crate::chat::controls::LobbyButton;

pub(super) async fn press(cx: &Context<'_>, button: LobbyButton) -> Answer {
    match button {
        LobbyButton::Accept(challenge) => challenge::accept(cx, challenge).await,
        LobbyButton::Decline(challenge) => challenge::decline(cx, challenge).await,
        LobbyButton::Rematch(game) => {
            let state = cx.host.lookup().by_button(&cx.caller, game).await?;
            match state.computer() {
                Some((_, level)) => computer::again(cx, &state, level).await,
                None => challenge::rematch(cx, &state).await,
            }
        }
        LobbyButton::NextLevel(game) => {
            let state = cx.host.lookup().by_button(&cx.caller, game).await?;
            computer::again(cx, &state, state.level_earned().ok_or_else(|| cx.unknown_button())?).await
        }
        LobbyButton::Computer(level) => computer::first_private_game(cx, level).await,
    }
}
