//! `/hint` and `/analyze`.

mod analysis;
mod findings;
mod hint;
mod retry;
mod turning_point;

pub use analysis::ANALYZE;
pub use hint::HINT;

use super::{
    kit::{Answer, Context, Response},
    records::step,
};
use crate::chat::controls::{CoachButton, Path};
use findings::Findings;

pub(super) async fn press(cx: &Context<'_>, button: CoachButton) -> Answer {
    match button {
        CoachButton::Hint(game) => {
            let state = cx.host.lookup().by_button(&cx.caller, game).await?;
            hint::hint(cx, &state).await
        }
        CoachButton::Analyze(game) => analysis::analyze(cx, Some(game)).await,
        CoachButton::Graph(game) => Ok(cx.show(analysis::first_page(cx, Some(game)).await?)),
        CoachButton::TurningPoint(game, place, notes) => {
            let (findings, place) = Findings::at_note(cx, game, &notes, place).await?;
            Ok(cx.show(turning_point::mistake(cx, &findings, place)))
        }
        CoachButton::Better(game, note) => {
            let (findings, place) = Findings::at_note(cx, game, &note, 0).await?;
            Ok(cx.show(turning_point::better_turn(cx, &findings, place)))
        }
        CoachButton::Walk(game, turns, notes) => {
            let draft = step(cx, game, turns, Some(&notes)).await?;
            Ok(Response::reply(draft))
        }
        CoachButton::Retry(game, note) => retry::tap(cx, game, note, &Path::default()).await,
        CoachButton::Tap(game, note, path) => retry::tap(cx, game, note, &path).await,
    }
}
