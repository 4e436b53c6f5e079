//! Leaderboards, profiles and lists of games.

mod by_month;
mod by_rating;
mod games;
mod leaderboard;
mod profile;

pub use games::GAMES;
pub use leaderboard::LEADERBOARD;
pub use profile::PROFILE;

use super::kit::{Answer, Context};
use crate::chat::controls::StandingsButton;

/// Pages turn in private, so that nobody turns a page that someone else is reading.
pub(super) async fn press(cx: &Context<'_>, button: StandingsButton) -> Answer {
    match button {
        StandingsButton::Leaderboard(scope, variant, page) => {
            let draft = by_rating::page(cx, cx.words, scope, variant, page).await?;
            Ok(cx.show(draft))
        }
        StandingsButton::Season(scope, variant, month, page) => {
            let draft = by_month::page(cx, cx.words, scope, variant, month, page).await?;
            Ok(cx.show(draft))
        }
        StandingsButton::Games(user, page) => games::list(cx, user, page).await,
    }
}
