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

/// Pages turn in private, so that nobody turns one under another reader.
pub(super) async fn press(cx: &Context<'_>, button: StandingsButton) -> Answer {
    match button {
        StandingsButton::Leaderboard(scope, variant, page) => {
            Ok(cx.show(by_rating::page(cx, cx.words, scope, variant, page).await?))
        }
        StandingsButton::Season(scope, variant, month, page) => {
            Ok(cx.show(by_month::page(cx, cx.words, (scope, variant, month), page).await?))
        }
        StandingsButton::Games(of, page) => games::list(cx, of, page).await,
    }
}
