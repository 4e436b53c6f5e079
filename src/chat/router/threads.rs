//! Opens the thread that a match's first message waits for.

use super::Chat;
use crate::{
    chat::{
        effects::{FrontEnd, NewThread, Undelivered},
        views::{notices, tournament},
        words::Words,
    },
    host::{self, Delivery},
    model::{Match, Player, Showing},
};

impl Chat {
    /// Returns Discord's reason, if no thread could be opened.
    pub(super) async fn open_thread_for(
        &self,
        delivery: &mut Delivery,
        state: &Match,
        showing: &Showing,
        front_end: &dyn FrontEnd,
    ) -> host::Result<Option<Undelivered>> {
        match front_end.open_thread(new_thread(state, showing)).await {
            Ok(thread) => {
                self.host.outbox().thread_opened(delivery, thread).await?;
                Ok(None)
            }
            Err(error) => Ok(Some(error)),
        }
    }
}

fn new_thread(state: &Match, showing: &Showing) -> NewThread {
    let words = Words::new(state.language(showing));
    let name = tournament::game::thread_name(state, words)
        .unwrap_or_else(|| notices::thread_name(&state.seats, words));
    NewThread {
        under: showing.channel,
        name,
        members: state.players_at(showing).filter_map(Player::user).collect(),
        from_pressed: false,
    }
}
