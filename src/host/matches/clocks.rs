//! Flags, reminders, and giving back the time that the bot was away.

use std::time::Duration;

use super::transitions::{act, unless_moot};
use crate::{
    host::runtime::{Acted, Result, Runtime},
    model::{Action, Announcement, Match, Player, Shard, Timestamp},
    store::{Lock, OutboxEntry},
};

/// How often a connected shard stores that it is there.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(2);
/// A longer silence means that the process, or its database, was away.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// The most time that a late board earns its player.
const MOST_CREDIT: Duration = Duration::from_mins(10);

pub struct Clocks<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Clocks<'_> {
    /// From this call on, the shard's players lose no time until it is back.
    pub fn shard_lost(&self, shard: Shard) {
        self.runtime.heartbeats.lock().remove(&shard);
    }
}

/// Stores the shard's heartbeat if one is due. Returns a time up to which its clocks have truly run.
pub async fn keep_heartbeat(runtime: &Runtime, shard: Shard) -> Result<Timestamp> {
    let now = runtime.now();
    if is_silent_for(runtime, shard, HEARTBEAT_INTERVAL) {
        store_heartbeat(runtime, shard).await?;
    }
    Ok(now)
}

/// Gives back the time that the shard was away. Call it before looking at any clock on the shard.
pub async fn catch_up(runtime: &Runtime, shard: Shard) -> Result<()> {
    if is_silent_for(runtime, shard, LONGEST_SILENCE) {
        store_heartbeat(runtime, shard).await?;
    }
    Ok(())
}

fn is_silent_for(runtime: &Runtime, shard: Shard, duration: Duration) -> bool {
    let last_heartbeat = runtime.heartbeats.lock().get(&shard).copied();
    last_heartbeat.is_none_or(|last| runtime.now().since(last) >= duration)
}

async fn store_heartbeat(runtime: &Runtime, shard: Shard) -> Result<()> {
    let mut tx = runtime.begin([Lock::Shard(shard)]).await?;
    // This is asked under the lock, as whoever held it before may have given the time back.
    let was_away = is_silent_for(runtime, shard, LONGEST_SILENCE);
    let now = runtime.now();
    if was_away && let Some(last) = tx.last_beat(shard).await? {
        tx.give_back_on(shard, last, now).await?;
    }
    tx.save_beat(shard, now).await?;
    tx.commit().await?;
    runtime.heartbeats.lock().insert(shard, now);
    Ok(())
}

/// Drops the flag or sends the reminder, if one is due at `time`. It first waits for every request
/// of the players that arrived before then.
pub async fn check_clock(
    runtime: &Runtime,
    seen: &Match,
    time: Timestamp,
) -> Result<Option<Acted>> {
    let players: Vec<_> = seen.humans().filter_map(Player::user).collect();
    runtime.arrivals.settled(&players, time).await;
    if seen.clock.has_run_out(time) {
        let unsent = runtime.read().await?.messages_about(seen.id).await?;
        let state = runtime.load(seen.id).await?;
        for entry in unsent {
            credit_lateness(runtime, &state, entry).await?;
        }
    }
    unless_moot(act(runtime, seen, &Action::CheckClock, time).await)
}

/// If `entry` is the board that the side to move is waiting for, gives back the time of that wait.
pub async fn credit_lateness(
    runtime: &Runtime,
    state: &Match,
    entry: OutboxEntry,
) -> Result<Option<Acted>> {
    let Announcement::Match {
        showing, notice, ..
    } = entry.announcement
    else {
        return Ok(None);
    };
    let movers_home = state.home(state.side_to_move());
    let is_for_mover = movers_home.is_some_and(|home| home.number == showing);
    if !is_for_mover || !notice.shows_board() {
        return Ok(None);
    }
    let now = runtime.now();
    let action = Action::GiveBack {
        version: state.version,
        from: entry.created_at,
        to: now.min(entry.created_at + MOST_CREDIT),
    };
    unless_moot(act(runtime, state, &action, now).await)
}
