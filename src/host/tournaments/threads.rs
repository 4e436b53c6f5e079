//! Each board of a tournament keeps one thread, from its first game until after the event.

use std::time::Duration;

use super::change::Tournaments;
use crate::{
    host::{
        matches::act_within,
        runtime::{Delivery, Refusal, Result},
    },
    model::{Action, ChannelId, Match, Timestamp, Tournament},
    store::{Lock, Session},
};

/// The buttons in an archived thread do nothing, so it stays open this long after its last game.
const TIME_TO_LOOK_BACK: Duration = Duration::from_mins(10);

/// What a game that waits for its thread is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadStep {
    Enter(ChannelId),
    /// The same, but the last game's result is still on its way there, and had better come first.
    Follow(ChannelId),
    /// The board with this number needs a new thread.
    Open(usize),
}

impl Tournaments<'_> {
    pub async fn thread_step(&self, game: &Match) -> Result<ThreadStep> {
        let mut db = self.runtime.read().await?;
        let found = db.board_thread(game.id).await?.ok_or(Refusal::NoSuchGame)?;
        Ok(match found.thread {
            Some(thread) if db.has_message_on_its_way(thread).await? => ThreadStep::Follow(thread),
            Some(thread) => ThreadStep::Enter(thread),
            None => ThreadStep::Open(found.board),
        })
    }

    /// Keeps a new thread for the board on which `game` is played.
    pub async fn keep_thread(&self, game: &Match, thread: ChannelId) -> Result<()> {
        let mut tx = self.runtime.write().await?;
        tx.add_event_thread(thread, game.id).await?;
        Ok(tx.commit().await?)
    }

    /// Moves the game whose first board this is into the thread. Returns `false` if another game
    /// has just taken that.
    pub async fn enter_thread(&self, delivery: &mut Delivery, thread: ChannelId) -> Result<bool> {
        let seen = delivery.state.as_ref().ok_or(Refusal::NoSuchGame)?;
        let mut tx = self.runtime.begin([Lock::Channel(thread)]).await?;
        if tx.is_occupied(thread).await? {
            return Ok(false);
        }
        let showing = delivery.showing().ok_or(Refusal::NoSuchGame)?;
        let action = Action::ThreadOpened { showing, thread };
        let acted = act_within(self.runtime, &mut tx, seen, &action).await?;
        tx.commit().await?;
        delivery.state = acted.state.is_live().then_some(acted.state);
        Ok(true)
    }

    pub async fn is_in_use(&self, thread: ChannelId) -> Result<bool> {
        Ok(self.runtime.read().await?.is_occupied(thread).await?)
    }
}

/// Has the threads of a tournament that is over archived. Returns when to look at those that are
/// left.
pub async fn retire_threads(
    tx: &mut Session,
    tournament: &Tournament,
    now: Timestamp,
) -> Result<Option<Timestamp>> {
    let mut later = Vec::new();
    for (thread, used_at) in tx.event_threads(tournament.id, now).await? {
        match used_at.map(|time| time + TIME_TO_LOOK_BACK) {
            Some(due) if due > now => later.push(due),
            _ => {
                tx.forget_event_thread(thread).await?;
                tx.announce_thread_done(tournament, thread, now).await?;
            }
        }
    }
    Ok(later.into_iter().min())
}
