//! Leaderboards, profiles and lists of games.

mod games;
mod leaderboard;
mod live;
mod profile;
mod ranking;

pub use games::GAMES;
pub use leaderboard::LEADERBOARD;
pub(super) use live::live_games;
pub use profile::PROFILE;
pub(super) use profile::profile_card;

use super::kit::{Answer, Context};
use crate::chat::controls::StandingsButton;

/// Pages turn in private, so that nobody turns a page that someone else is reading.
pub(super) async fn press(cx: &Context<'_>, button: StandingsButton) -> Answer {
    match button {
        StandingsButton::Leaderboard(scope, variant, page) => {
            let draft = ranking::by_rating(cx, cx.audience(None), scope, variant, page).await?;
            Ok(cx.show(draft))
        }
        StandingsButton::Season(scope, variant, month, page) => {
            let draft =
                ranking::by_month(cx, cx.audience(None), scope, variant, month, page).await?;
            Ok(cx.show(draft))
        }
        StandingsButton::Champions(scope, variant, page) => {
            Ok(cx.show(ranking::champions(cx, cx.words, scope, variant, page).await?))
        }
        StandingsButton::Details(user) => profile::details(cx, user).await,
        StandingsButton::Live(page) => live_games(cx, page).await,
        StandingsButton::Games(user, page) => games::list(cx, user, page).await,
    }
}
