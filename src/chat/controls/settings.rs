//! The buttons of settings and privacy.

use crate::model::{PlayerId, Stamped, UserId};

buttons!(SettingsButton {
    Forget(user: UserId) = "forget",
    Privacy = "privacy",
    Unblock(player: Stamped<PlayerId>) = "unblock",
    StopNews = "stop-news",
});
