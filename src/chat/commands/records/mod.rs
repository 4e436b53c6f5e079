//! Looking back on a game: replaying it, stepping through it and exporting it.

mod replay;
mod steps;
mod subject;

pub use replay::{EXPORT, REPLAY};
pub(super) use replay::{may_be_shared, replay_draft, shared_study_buttons};
pub(super) use steps::step;
pub(super) use subject::{GAME, PARAMETERS, Subject, left_out, read_one};

use super::kit::{Answer, Context};
use crate::chat::controls::RecordButton;

pub(super) async fn press(cx: &Context<'_>, button: RecordButton) -> Answer {
    match button {
        RecordButton::Replay(game) => replay::replay(cx, Some(game)).await,
        RecordButton::Step(game, turns) => {
            let draft = step(cx, game, turns, None).await?;
            Ok(cx.show(draft))
        }
        RecordButton::NotedStep(game, turns, notes) => {
            let draft = step(cx, game, turns, Some(&notes)).await?;
            Ok(cx.show(draft))
        }
    }
}
