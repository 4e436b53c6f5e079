//! Flags, reminders, and giving back the time that the bot was away.

use std::time::Duration;

use super::transitions::{act, unless_moot};
use crate::{
    host::{Acted, Result, runtime::Shared},
    model::{Action, Announcement, Match, Player, Shard, Timestamp},
    store::{Lock, OutboxEntry},
};

/// How often a connected shard stores that it is there.
const BEAT_INTERVAL: Duration = Duration::from_secs(2);
/// A longer silence means that the process, or its database, was away.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// The most that a board's lateness earns its player.
const MOST_CREDIT: Duration = Duration::from_mins(10);

pub struct Clocks<'a>(pub(in crate::host) &'a Shared);

impl Clocks<'_> {
    /// From now on, the shard's players lose no time until it is back.
    pub fn shard_lost(&self, shard: Shard) {
        self.0.beats.lock().remove(&shard);
    }

    /// Stores the shard's heartbeat if one is due. Returns a time up to which its clocks have truly run.
    pub(in crate::host) async fn beat(&self, shard: Shard) -> Result<Timestamp> {
        let now = self.0.now();
        self.beat_after(shard, BEAT_INTERVAL).await.map(|()| now)
    }

    /// Comes before anything that looks at a clock on this shard.
    pub(in crate::host) async fn catch_up(&self, shard: Shard) -> Result<()> {
        self.beat_after(shard, LONGEST_SILENCE).await
    }

    async fn beat_after(&self, shard: Shard, silence: Duration) -> Result<()> {
        let host = self.0;
        let silent_for = || {
            host.beats
                .lock()
                .get(&shard)
                .map(|&beat| host.now().since(beat))
        };
        if silent_for().is_some_and(|silent| silent < silence) {
            return Ok(());
        }
        let mut tx = host.begin([Lock::Shard(shard)]).await?;
        let (was_away, now) = (
            silent_for().is_none_or(|silent| silent >= LONGEST_SILENCE),
            host.now(),
        );
        if was_away && let Some(last) = tx.last_beat(shard).await? {
            tx.give_back_on(shard, last, now).await?;
        }
        tx.save_beat(shard, now).await?;
        tx.commit().await?;
        host.beats.lock().insert(shard, now);
        Ok(())
    }

    /// Drops the flag or sends the reminder, if one is due at `time`, after every action that arrived before.
    pub(in crate::host) async fn check(
        &self,
        seen: &Match,
        time: Timestamp,
    ) -> Result<Option<Acted>> {
        let players: Vec<_> = seen.humans().filter_map(Player::user).collect();
        self.0.arrivals.settled(&players, time).await;
        if seen.clock.has_run_out(time) {
            let waiting = self.0.store.read().await?.messages_about(seen.id).await?;
            let state = self.0.load(seen.id).await?;
            for entry in waiting {
                self.credit_lateness(&state, entry).await?;
            }
        }
        unless_moot(act(self.0, seen, &Action::CheckClock, time).await)
    }

    /// If this is the board that the side to move is waiting for, the wait so far costs it no time.
    pub(in crate::host) async fn credit_lateness(
        &self,
        state: &Match,
        entry: OutboxEntry,
    ) -> Result<Option<Acted>> {
        let Announcement::Match {
            showing, notice, ..
        } = entry.announcement
        else {
            return Ok(None);
        };
        let (now, from) = (self.0.now(), entry.created_at);
        if !notice.shows_board()
            || state
                .home(state.side_to_move())
                .is_none_or(|home| home.number != showing)
        {
            return Ok(None);
        }
        let action = Action::GiveBack {
            version: state.version,
            from,
            to: now.min(from + MOST_CREDIT),
        };
        unless_moot(act(self.0, state, &action, now).await)
    }

    /// Takes the bucket's next turn to identify, among all processes, and returns how long it is until then.
    pub async fn identify_turn(&self, bucket: u32, gap: Duration) -> Result<Duration> {
        let mut tx = self.0.store.write().await?;
        let ends = tx.take_identify_turn(bucket, self.0.now(), gap).await?;
        tx.commit().await?;
        Ok((ends - gap).since(self.0.now()))
    }
}
