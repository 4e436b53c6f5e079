//! A shard's clocks run only while it can hear Discord and store a heartbeat.

use std::time::Duration;

use crate::{
    host::runtime::{Result, Runtime},
    model::{Shard, Timestamp},
    store::{Heartbeat, Lock, OutageScope},
};

const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
/// A heartbeat of this age shows that the process, or its database, is away.
pub(super) const MISSED_HEARTBEAT: Duration = Duration::from_secs(3);

/// Stores the shard's heartbeat if one is due. Returns a time up to which its clocks have truly run.
pub async fn keep_heartbeat(runtime: &Runtime, shard: Shard) -> Result<Timestamp> {
    let now = runtime.now();
    if is_silent_for(runtime, shard, HEARTBEAT_INTERVAL) {
        store_heartbeat(runtime, shard).await?;
    }
    Ok(now)
}

/// Takes the time that the shard was away out of its clocks. Call it before looking at any of them.
pub async fn catch_up(runtime: &Runtime, shard: Shard) -> Result<()> {
    if is_silent_for(runtime, shard, MISSED_HEARTBEAT) {
        store_heartbeat(runtime, shard).await?;
    }
    Ok(())
}

fn is_silent_for(runtime: &Runtime, shard: Shard, duration: Duration) -> bool {
    let pulse = runtime.reach.pulse(shard);
    let is_old = |stored_at| runtime.now().since(stored_at) >= duration;
    pulse.out_since.is_some() || pulse.stored_at.is_none_or(is_old)
}

async fn store_heartbeat(runtime: &Runtime, shard: Shard) -> Result<()> {
    let mut tx = runtime.begin([Lock::Shard(shard)]).await?;
    // This is asked under the lock, as whoever held it before may have caught up.
    let out_since = runtime.reach.pulse(shard).out_since;
    let was_away = is_silent_for(runtime, shard, MISSED_HEARTBEAT);
    let now = runtime.now();
    if was_away && let Some(last_beat) = tx.last_beat(shard).await? {
        let from = out_since.map_or(last_beat, |since| since.min(last_beat));
        tx.excuse_outage(OutageScope::Shard(shard), from, now)
            .await?;
    }
    let beat = Heartbeat {
        shard,
        at: now,
        decided_until: runtime.arrivals.oldest().unwrap_or(now).min(now),
    };
    tx.save_beat(beat).await?;
    tx.commit().await?;

    let mut pulses = runtime.reach.pulses.lock();
    let pulse = pulses.entry(shard).or_default();
    pulse.stored_at = Some(now);
    if was_away {
        pulse.back_at = Some(now);
    }
    // An outage that was noted meanwhile is left for the next heartbeat.
    if pulse.out_since == out_since {
        pulse.out_since = None;
    }
    Ok(())
}
