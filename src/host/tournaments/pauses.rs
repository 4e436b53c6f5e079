//! What a tournament does while Discord refuses its threads.
//!
//! Its games go on waiting, with their clocks stopped, but their boards leave the outbox. The job
//! puts them back for each try, so that a try costs one refusal and no board is ever given up.

use std::time::Duration;

use super::change::Tournaments;
use crate::{
    host::{
        matches::act_within,
        runtime::{Delivery, Refusal, Result},
    },
    model::{Action, ChannelId, Pause, PauseCause, Timestamp, Tournament, TournamentNews},
    store::Session,
};

/// The first boards that a refusal takes out of the outbox.
#[derive(Clone, Copy)]
enum Withheld {
    ThisBoard,
    BoardsWithoutThread,
    AllBoards,
}

impl Tournaments<'_> {
    /// Discord opened no thread for this first board. Boards that have one may go on.
    pub async fn thread_refused(
        &self,
        delivery: &Delivery,
        cause: PauseCause,
        wait: Option<Duration>,
    ) -> Result<()> {
        let tx = self.runtime.write().await?;
        self.pause(
            tx,
            delivery,
            Some((cause, wait)),
            Withheld::BoardsWithoutThread,
        )
        .await
    }

    /// Discord did not take this first board in its thread, so the game waits again.
    pub async fn board_refused(
        &self,
        delivery: &Delivery,
        cause: PauseCause,
        wait: Option<Duration>,
    ) -> Result<()> {
        let tx = self.leave_thread(delivery).await?;
        self.pause(tx, delivery, Some((cause, wait)), Withheld::AllBoards)
            .await
    }

    /// The thread for this first board was deleted or locked, so the game gets another.
    pub async fn thread_lost(&self, delivery: &Delivery, thread: ChannelId) -> Result<()> {
        let mut tx = self.leave_thread(delivery).await?;
        let opened_for = tx.forget_event_thread(thread).await?;
        // Whatever removes new threads at once must not have them opened as fast as they go.
        let was_new = opened_for == delivery.state.as_ref().map(|state| state.id);
        let refusal = was_new.then_some((PauseCause::Other, None));
        self.pause(tx, delivery, refusal, Withheld::ThisBoard).await
    }

    /// Returns the transaction that takes the game out of its thread.
    async fn leave_thread(&self, delivery: &Delivery) -> Result<Session> {
        let seen = delivery.state.as_ref().ok_or(Refusal::NoSuchGame)?;
        let mut tx = self.runtime.write().await?;
        let action = Action::LeaveThread(delivery.showing().ok_or(Refusal::NoSuchGame)?);
        act_within(self.runtime, &mut tx, seen, &action).await?;
        Ok(tx)
    }

    /// Takes this board out of the outbox, with the others that would fail too, and commits `tx`.
    /// Without a `refusal`, the job puts them back at once.
    async fn pause(
        &self,
        mut tx: Session,
        delivery: &Delivery,
        refusal: Option<(PauseCause, Option<Duration>)>,
        withheld: Withheld,
    ) -> Result<()> {
        let state = delivery.state.as_ref().ok_or(Refusal::NoSuchGame)?;
        let id = state.event.as_ref().ok_or(Refusal::NoSuchGame)?.id;
        tx.hold_tournament(id).await?;
        let tournament = tx.tournament(id).await?.ok_or(Refusal::NoSuchGame)?;

        let mut boards = vec![delivery.entry.id];
        for game in tx.waiting_games(&tournament).await? {
            let would_fail_too = match withheld {
                Withheld::ThisBoard => false,
                Withheld::BoardsWithoutThread => !game.has_free_thread,
                Withheld::AllBoards => true,
            };
            if would_fail_too && !game.is_in_thread {
                boards.extend(game.message);
            }
        }
        tx.delete_messages(&boards).await?;

        let now = self.runtime.now();
        let note_refusal = |tournament: &mut Tournament| {
            let Some((cause, wait)) = refusal else {
                return Ok(Vec::new());
            };
            let pause = tournament
                .pause
                .get_or_insert_with(|| Pause::new(cause, now));
            let is_news = pause.note_refusal(cause, wait, now);
            Ok(Vec::from_iter(
                is_news.then_some(TournamentNews::Paused(cause)),
            ))
        };
        self.change_within(tx, id, note_refusal).await?;
        Ok(())
    }
}

/// Puts the boards of the games that wait back in the outbox, or returns when it is time to.
pub async fn resume(
    tx: &mut Session,
    tournament: &mut Tournament,
    now: Timestamp,
) -> Result<Option<Timestamp>> {
    if let Some(pause) = &mut tournament.pause {
        pause.next_try.take_if(|time| *time <= now);
        if pause.next_try.is_some() {
            return Ok(pause.next_try);
        }
    }
    for game in tx.waiting_games(tournament).await? {
        if game.message.is_none() {
            tx.announce_game(tournament, game, now).await?;
        }
    }
    Ok(None)
}
