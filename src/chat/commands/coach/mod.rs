//! `/hint` and `/analyze`.

mod analysis;
mod hint;
mod retry;

pub use analysis::ANALYZE;
pub use hint::HINT;

use super::{
    kit::{Answer, Context, Response},
    records::step,
};
use crate::chat::controls::CoachButton;

pub(super) async fn press(cx: &Context<'_>, button: CoachButton) -> Answer {
    match button {
        CoachButton::Hint(game) => {
            hint::hint(cx, cx.host.lookup().by_button(&cx.caller, game).await?).await
        }
        CoachButton::Analyze(game) => analysis::analyze(cx, Some(game)).await,
        CoachButton::TurningPoint(game, place, notes) => {
            analysis::open_point(cx, game, place, &notes).await
        }
        CoachButton::Walk(game, turns, notes) => {
            Ok(Response::reply(step(cx, game, turns, Some(&notes)).await?))
        }
        CoachButton::Retry(game, note) => retry::open(cx, game, note).await,
        CoachButton::Tap(game, note, path) => retry::tap(cx, game, note, &path).await,
    }
}
