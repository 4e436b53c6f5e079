//! Shows a player who uses the bot the turns that could not be shown to them, so that their clocks
//! run again.

use super::Chat;
use crate::{
    chat::{commands::kit::Context, effects::Effect, views::notices},
    host,
};

/// One request brings no more of them along, as an interaction may have only five follow-ups.
const MOST_SHOWN: usize = 2;

impl Chat {
    pub(super) async fn show_unseen_turns(&self, cx: &Context<'_>) -> host::Result<()> {
        let clocks = self.host.clocks();
        // Someone who is busy with one game is not called to another.
        if let Some(state) = cx.caller.match_in_hand() {
            return clocks.note_shown(&cx.caller, state).await;
        }

        let unseen = clocks.unseen_turns(&cx.caller).await?;
        for state in unseen.iter().take(MOST_SHOWN) {
            let reply = Effect::Reply(notices::unseen_turn(state, cx.words));
            if self.carry_out(cx, vec![reply]).await.is_ok() {
                clocks.note_shown(&cx.caller, state).await?;
            }
        }
        Ok(())
    }
}
