//! A person's settings, a server's settings, and erasing a person's data.

mod personal;
mod privacy;
mod server;

pub use personal::SETTINGS;
pub use privacy::FORGET_ME;
pub use server::SERVER;

use super::kit::{Answer, Context};
use crate::chat::controls::SettingsButton;

pub(super) async fn press(cx: &Context<'_>, button: SettingsButton) -> Answer {
    match button {
        SettingsButton::Unblock(player) => {
            cx.host.blocks().unblock(&cx.caller, player).await?;
            personal::change_and_show(cx).await
        }
        SettingsButton::StopNews => {
            cx.host.newsroom().set_channel(&cx.caller, None).await?;
            server::change_and_show(cx).await
        }
        SettingsButton::Privacy => Ok(privacy::explain(cx)),
        SettingsButton::Forget(user) => privacy::confirm(cx, user).await,
    }
}
