//! A person's settings, a server's settings, and erasing a person's data.

mod blocked;
mod personal;
mod privacy;
mod server;

pub use personal::SETTINGS;
pub use privacy::FORGET_ME;
pub use server::SERVER;

use super::kit::{Answer, Context};
use crate::chat::{controls::SettingsButton, effects::Draft};

pub(super) async fn press(cx: &Context<'_>, button: SettingsButton) -> Answer {
    match button {
        SettingsButton::Show => personal::change(cx, |_| {}).await,
        SettingsButton::Turn(switch, is_on) => {
            personal::change(cx, |settings| *personal::value_of(switch, settings) = is_on).await
        }
        SettingsButton::AskTheme => Ok(personal::ask_theme(cx)),
        SettingsButton::Theme(theme) => {
            personal::change(cx, |settings| settings.theme = theme).await
        }
        SettingsButton::AskLanguage => Ok(personal::ask_language(cx)),
        SettingsButton::Language(language) => {
            personal::change(cx, |settings| settings.language = language).await
        }
        SettingsButton::Blocked(page) => blocked::list(cx, page).await,
        SettingsButton::Unblock(player) => {
            cx.host.blocks().unblock(&cx.caller, player).await?;
            personal::change(cx, |_| {}).await
        }
        SettingsButton::SignOut => {
            cx.host.page_keys().sign_out(cx.caller.user()).await?;
            Ok(cx.show(Draft::new(say!(cx.words, "signed-out"))))
        }
        SettingsButton::StopNews => {
            cx.host.newsroom().set_channel(&cx.caller, None).await?;
            server::change_and_show(cx).await
        }
        SettingsButton::Privacy => Ok(privacy::explain(cx)),
        SettingsButton::Forget(user) => privacy::confirm(cx, user).await,
    }
}
