//! `/hint` and `/analyze`.

mod analysis;
mod hint;
mod retry;
mod turning_point;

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
            let state = cx.host.lookup().by_button(&cx.caller, game).await?;
            hint::hint(cx, &state).await
        }
        CoachButton::Analyze(game) => analysis::analyze(cx, Some(game)).await,
        CoachButton::TurningPoint(game, place, notes) => {
            turning_point::open(cx, game, place, &notes).await
        }
        CoachButton::Walk(game, turns, notes) => {
            let draft = step(cx, game, turns, Some(&notes)).await?;
            Ok(Response::reply(draft))
        }
        CoachButton::Retry(game, note) => retry::open(cx, game, note).await,
        CoachButton::Tap(game, note, path) => retry::tap(cx, game, note, &path).await,
    }
}
