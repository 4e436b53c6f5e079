//! Taking over, settling and giving up what the bot owes.

use std::{collections::HashSet, sync::Arc, time::Duration};

use parking_lot::Mutex;

use super::{
    Host, Result,
    sitting::{LEASE, Sitting},
};
use crate::{
    model::{Event, MatchId, Notice, OwedId, Shard},
    store::Debt,
};

const LONGEST_BACKOFF: Duration = Duration::from_mins(15);
/// With that backoff, about a day.
const MOST_ATTEMPTS: i64 = 100;
/// A board that takes longer than this to arrive earns its player the time back.
const LATE: Duration = Duration::from_secs(2);
const MOST_CREDIT: Duration = Duration::from_mins(10);

/// While this lives, the process's worker leaves the owed row alone.
pub struct Hold {
    id: OwedId,
    in_hand: Arc<Mutex<HashSet<OwedId>>>,
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.in_hand.lock().remove(&self.id);
    }
}

impl Host {
    pub fn hold(&self, id: OwedId) -> Hold {
        self.in_hand.lock().insert(id);
        Hold { id, in_hand: self.in_hand.clone() }
    }

    /// Resolves when something has been left for the worker.
    pub async fn work_waiting(&self) {
        self.work_waiting.notified().await;
    }

    /// Up to `limit` owed rows that nobody has in hand.
    pub async fn unclaimed(&self, shard: Shard, limit: usize) -> Result<Vec<(MatchId, OwedId)>> {
        let held = self.in_hand.lock().len();
        let unleased = self.store.read().await?.unleased(shard, self.now(), limit + held).await?;
        let in_hand = self.in_hand.lock();
        Ok(unleased.into_iter().filter(|(_, id)| !in_hand.contains(id)).take(limit).collect())
    }

    /// Leases the row, unless it is gone, taken or hopeless.
    pub async fn claim(&self, id: MatchId, owed: OwedId) -> Result<Option<Event>> {
        let mut sitting = self.sit(id).await?;
        let now = sitting.now;
        let Some(mut debt) = sitting.tx.debt(owed).await?.filter(|debt| debt.lease_until <= now) else {
            return Ok(None);
        };
        let is_message = debt.notice != Notice::ComputerToMove;
        if is_message && debt.attempts >= MOST_ATTEMPTS {
            tracing::warn!(game = %id, "gave up a message that could not be delivered");
            sitting.tx.delete_owed(owed).await?;
            return sitting.commit().await.map(|_| None);
        }
        debt.lease_until = now + LEASE;
        debt.attempts += 1;
        credit_lateness(&mut sitting, &mut debt).await?;
        sitting.tx.save_debt(debt).await?;
        sitting.tx.commit().await?;
        Ok(Some(Event { owed, notice: debt.notice, at: now, state: sitting.state }))
    }

    pub async fn delivered(&self, event: &Event) -> Result<()> {
        let mut tx = if self.now().since(event.at) > LATE {
            let mut sitting = self.sit(event.state.id).await?;
            if let Some(mut debt) = sitting.tx.debt(event.owed).await? {
                credit_lateness(&mut sitting, &mut debt).await?;
            }
            sitting.tx
        } else {
            self.store.write_once(event.state.id).await?
        };
        tx.delete_owed(event.owed).await?;
        Ok(tx.commit().await?)
    }

    /// A worker's try has failed. One that a crash cuts short never gets here, and so is soon repeated.
    pub async fn back_off(&self, event: &Event) -> Result<()> {
        let mut tx = self.store.write_match(event.state.id).await?;
        if let Some(debt) = tx.debt(event.owed).await? {
            let wait = LEASE * (1 << (debt.attempts - 1).clamp(0, 16));
            tx.set_lease(event.owed, self.now() + wait.min(LONGEST_BACKOFF)).await?;
        }
        Ok(tx.commit().await?)
    }

    /// The handler could not send it, so the worker need not wait for the lease to run out.
    pub async fn leave_to_worker(&self, owed: OwedId) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.set_lease(owed, self.now()).await?;
        tx.commit().await?;
        self.work_waiting.notify_one();
        Ok(())
    }
}

async fn credit_lateness(sitting: &mut Sitting, debt: &mut Debt) -> Result<()> {
    let lateness = sitting.now.since(debt.since).min(MOST_CREDIT);
    if debt.notice.shows_board() && sitting.state.is_live() && lateness > LATE.max(debt.credited) {
        sitting.state.clock.give_back(lateness.saturating_sub(debt.credited));
        debt.credited = lateness;
        sitting.tx.save_match(&sitting.state, sitting.now).await?;
    }
    Ok(())
}
