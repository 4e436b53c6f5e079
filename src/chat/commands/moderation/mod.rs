//! `/moderate`.

mod lists;
mod rulings;

pub use lists::{BANS, GAMES, LOG};
pub use rulings::{BAN, FORFEIT, UNBAN, VOID, VOID_ALL};

use super::kit::{Answer, Context};
use crate::chat::controls::ModerationButton;

pub(super) async fn press(cx: &Context<'_>, button: ModerationButton) -> Answer {
    match button {
        ModerationButton::Confirm(ruling) => rulings::confirm(cx, ruling).await,
        ModerationButton::Games(page) => super::standings::live_games(cx, page).await,
        ModerationButton::Bans(skipped) => lists::bans(cx, skipped).await,
        ModerationButton::Log(newest) => lists::log(cx, Some(newest)).await,
    }
}
