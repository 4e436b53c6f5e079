//! Flags, reminders, and giving back the time that the bot was away.

use std::time::Duration;

use super::{Host, Result, sitting::Sitting};
use crate::{
    model::{Notice, Shard},
    store::Lock,
};

/// How often a connected shard stores that it is there.
const BEAT_INTERVAL: Duration = Duration::from_secs(2);
/// A longer silence means that the process, or its database, was away.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// A longer wait for a match means that a turn which came in time may be waiting for it too.
const STALL: Duration = Duration::from_millis(20);
/// How long such a turn is given to go first.
const RIGHT_OF_WAY: Duration = Duration::from_millis(500);

impl Host {
    /// From now on, the shard's players lose no time until it is back.
    pub fn shard_lost(&self, shard: Shard) {
        self.beats.lock().remove(&shard);
    }

    /// Stores the shard's heartbeat if one is due, and then serves its flags and reminders.
    pub async fn keep_time(&self, shard: Shard) -> Result<()> {
        self.beat_after(shard, BEAT_INTERVAL).await?;
        let due = self.store.read().await?.due_matches(shard, self.now()).await?;
        let (mut first_failure, mut stalled) = (Ok(()), Vec::new());
        for id in due {
            // A long list, or a stall in the middle of it, must not count against the players.
            self.beat_after(shard, BEAT_INTERVAL).await?;
            let asked_at = self.now();
            match self.sit(id).await {
                Ok(sitting) if sitting.now.since(asked_at) > STALL => stalled.push(id),
                sat => first_failure = first_failure.and(async { serve_clock(sat?).await }.await),
            }
        }
        if !stalled.is_empty() {
            tokio::time::sleep(RIGHT_OF_WAY).await;
        }
        for id in stalled {
            self.beat_after(shard, BEAT_INTERVAL).await?;
            first_failure = first_failure.and(async { serve_clock(self.sit(id).await?).await }.await);
        }
        first_failure
    }

    /// Comes before anything that looks at a clock on this shard.
    pub(super) async fn catch_up(&self, shard: Shard) -> Result<()> {
        self.beat_after(shard, LONGEST_SILENCE).await
    }

    async fn beat_after(&self, shard: Shard, silence: Duration) -> Result<()> {
        let silent_for = || self.beats.lock().get(&shard).map(|&beat| self.now().since(beat));
        if silent_for().is_some_and(|silent| silent < silence) {
            return Ok(());
        }
        let mut tx = self.store.write().await?;
        let was_away = silent_for().is_none_or(|silent| silent >= LONGEST_SILENCE);
        if was_away {
            tx.lock(Lock::Lobby).await?;
        }
        let now = self.now();
        if was_away && let Some(last) = tx.last_beat(shard).await? {
            tx.extend_shard(shard, now.since(last)).await?;
        }
        tx.save_beat(shard, now).await?;
        tx.commit().await?;
        self.beats.lock().insert(shard, now);
        Ok(())
    }
}

async fn serve_clock(sitting: Sitting) -> Result<()> {
    let mut sitting = sitting.unattended();
    let (clock, now) = (sitting.state.clock, sitting.now);
    let reminder_due = clock.remind_at.is_some_and(|due| due <= now);
    if !(clock.has_run_out(now) || reminder_due) {
        return Ok(());
    }
    if sitting.state.awaits_computer() {
        // Waiting for a search thread is not thinking, so the computer never loses on time.
        let color = sitting.state.side_to_move();
        sitting.state.clock.allowance[color] = clock.control.initial();
        sitting.state.clock.start_turn(color, now);
        sitting.tx.save_match(&sitting.state, now).await?;
    } else if clock.has_run_out(now) {
        sitting.drop_flag().await?;
    } else {
        sitting.state.clock.remind_at = None;
        sitting.tx.save_match(&sitting.state, now).await?;
        sitting.owe(Notice::Reminder).await?;
    }
    sitting.commit().await.map(drop)
}
