//! A person's settings and a server's, and erasing a person.

mod preferences;
mod privacy;

pub use preferences::{SERVER, SETTINGS};
pub use privacy::FORGET_ME;

use super::kit::{Answer, Context};
use crate::chat::controls::SettingsButton;

pub(super) async fn press(cx: &Context<'_>, button: SettingsButton) -> Answer {
    match button {
        SettingsButton::Unblock(player) => {
            cx.host.blocks().unblock(&cx.caller, player).await?;
            preferences::player(cx).await
        }
        SettingsButton::StopNews => {
            cx.host.newsroom().set_channel(&cx.caller, None).await?;
            preferences::server(cx).await
        }
        SettingsButton::Forget(user) => privacy::confirm(cx, user).await,
    }
}
