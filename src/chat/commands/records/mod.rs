//! Games to look back on.

mod replay;
mod steps;
mod subject;

pub use replay::{EXPORT, REPLAY};
pub(super) use steps::step;
pub(super) use subject::{GAME, PARAMETERS, Subject, read_one};

use super::kit::{Answer, Context};
use crate::chat::controls::RecordButton;

pub(super) async fn press(cx: &Context<'_>, button: RecordButton) -> Answer {
    match button {
        RecordButton::Replay(game) => replay::replay(cx, Some(game)).await,
        RecordButton::Step(game, turns) => Ok(cx.show(step(cx, game, turns, None).await?)),
        RecordButton::NotedStep(game, turns, notes) => {
            Ok(cx.show(step(cx, game, turns, Some(&notes)).await?))
        }
    }
}
