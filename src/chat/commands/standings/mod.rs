//! Leaderboards, profiles and lists of games.

mod games;
mod leaderboard;
mod profile;

pub use games::GAMES;
pub use leaderboard::LEADERBOARD;
pub use profile::PROFILE;

use super::kit::{Answer, Context};
use crate::chat::controls::StandingsButton;

pub(super) async fn press(cx: &Context<'_>, button: StandingsButton) -> Answer {
    match button {
        StandingsButton::Leaderboard(scope, variant, page) => leaderboard::turn_page(cx, scope, variant, page).await,
        StandingsButton::Games(of, page) => games::list(cx, of, page).await,
    }
}
