//! Games to look back on.

mod replay;
mod subject;

pub(super) use replay::step_button;
pub use replay::{EXPORT, REPLAY};
pub(super) use subject::{PARAMETERS, Subject};

use super::kit::{Answer, Context};
use crate::chat::controls::RecordButton;

pub(super) async fn press(cx: &Context<'_>, button: RecordButton) -> Answer {
    match button {
        RecordButton::Replay(game) => replay::replay(cx, Some(game)).await,
        RecordButton::Step(game, turns) => replay::step(cx, game, turns).await,
    }
}
