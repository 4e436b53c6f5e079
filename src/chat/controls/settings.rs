//! The buttons of settings and privacy.

use super::field::named_field;
use crate::model::{Language, PlayerId, Stamped, Theme, UserId};

buttons!(SettingsButton {
    Forget(user: UserId) = "forget",
    Privacy = "privacy",
    Show = "settings",
    Turn(switch: Switch, is_on: bool) = "settings",
    AskTheme = "settings:theme",
    /// Without a theme, the server's is used.
    Theme(theme: Option<Theme>) = "settings:theme",
    AskLanguage = "settings:language",
    /// Without a language, Discord's is used.
    Language(language: Option<Language>) = "settings:language",
    Blocked(page: i64) = "settings:blocked",
    Unblock(player: Stamped<PlayerId>) = "unblock",
    SignOut = "sign-out",
    StopNews = "stop-news",
});

/// A personal setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Flip,
    Pings,
    TextBoard,
    Challenges,
    GlobalLeaderboard,
    Dm,
    ForcedTurns,
}

named_field!(Switch {
    "flip" = Switch::Flip,
    "pings" = Switch::Pings,
    "text-board" = Switch::TextBoard,
    "challenges" = Switch::Challenges,
    "global-leaderboard" = Switch::GlobalLeaderboard,
    "dm" = Switch::Dm,
    "forced-turns" = Switch::ForcedTurns,
});

named_field!(Option<Theme> {
    "auto" = None,
    "light" = Some(Theme::Light),
    "dark" = Some(Theme::Dark),
    "contrast" = Some(Theme::HighContrast),
});

named_field!(Option<Language> {
    "auto" = None,
    "en" = Some(Language::English),
    "fr" = Some(Language::French),
    "es" = Some(Language::Spanish),
    "mg" = Some(Language::Malagasy),
});
