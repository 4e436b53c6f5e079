//! The one place where a flag falls. It does so only when its player surely could have moved.
//!
//! The match's own clock already leaves out every stoppage that has been stored. What is asked here
//! is whether one is under way that the store has yet to hear of. When in doubt, the flag waits.

use std::time::Duration;

use async_trait::async_trait;

use super::{
    clocks::{stop_clock, stop_if_unanswered},
    heartbeat::catch_up,
    transitions::{act, unless_moot},
};
use crate::{
    host::runtime::{Acted, Result, Runtime},
    model::{Action, ChannelId, Job, Match, Player, Presence, Shard, Showing, Timestamp, Venue},
};

/// By this time another process has decided a request or given it up, if it lives at all.
const LONGEST_DECISION: Duration = Duration::from_secs(15);

/// Asks Discord itself, for a flag that is about to fall.
#[async_trait]
pub trait Lookout: Send + Sync {
    /// Whether the shard hears Discord at this moment.
    async fn hears(&self, shard: Shard) -> bool;

    /// Whether the channel is still there and not locked. It is `None` if Discord does not say.
    async fn is_open(&self, channel: ChannelId) -> Option<bool>;
}

/// The lookout where there is no doubt: at the console, or when a request has just come from the
/// place in question.
pub struct PlainSight;

#[async_trait]
impl Lookout for PlainSight {
    async fn hears(&self, _: Shard) -> bool {
        true
    }

    async fn is_open(&self, _: ChannelId) -> Option<bool> {
        Some(true)
    }
}

/// Drops the flag or sends the reminder, if one is due at `time`. A flag that has to wait is left
/// to the match's job.
pub async fn check_clock(
    runtime: &Runtime,
    seen: &Match,
    time: Timestamp,
    lookout: &dyn Lookout,
) -> Result<Option<Acted>> {
    let state = seen.clone().timed_at(time);
    let is_flag_due = state.clock.has_run_out(time) && !state.awaits_computer();
    if is_flag_due && !could_have_moved(runtime, &state, time, lookout).await? {
        return Ok(None);
    }
    // If anything above has changed the match, this reads it again.
    unless_moot(act(runtime, seen, &Action::CheckClock, time).await)
}

async fn could_have_moved(
    runtime: &Runtime,
    state: &Match,
    time: Timestamp,
    lookout: &dyn Lookout,
) -> Result<bool> {
    let Some(home) = state.home(state.side_to_move()) else {
        return Ok(true);
    };
    let Some(shard) = runtime.reach.shard_serving(home.shard) else {
        return Ok(false);
    };

    // The bot can hear them.
    if !lookout.hears(shard).await || is_unavailable(runtime, home) {
        return Ok(false);
    }

    // What they sent in time has been decided, in whichever process it arrived.
    let players: Vec<_> = state.humans().filter_map(Player::user).collect();
    runtime.arrivals.settled(&players, time).await;
    if may_be_deciding_elsewhere(runtime, state, shard).await? {
        let mut tx = runtime.store.write_once(state.id).await?;
        tx.release_job(Job::Clock(state.id), runtime.now()).await?;
        tx.commit().await?;
        return Ok(false);
    }

    // The bot could store it, and could answer.
    catch_up(runtime, shard).await?;
    stop_if_unanswered(runtime, state).await?;

    // Their place is still there.
    if !may_have_missed_its_end(runtime, state, home, shard) {
        return Ok(true);
    }
    let is_open = lookout.is_open(home.channel).await;
    if is_open == Some(false) {
        stop_clock(runtime, state, state.clock.running_since).await?;
    }
    Ok(is_open.is_some())
}

fn is_unavailable(runtime: &Runtime, home: &Showing) -> bool {
    let unavailable = runtime.reach.unavailable.lock();
    home.needed_server()
        .is_some_and(|server| unavailable.contains_key(&server.guild))
}

/// Whether another process may hold a request that arrived before the deadline.
async fn may_be_deciding_elsewhere(runtime: &Runtime, state: &Match, own: Shard) -> Result<bool> {
    let now = runtime.now();
    let Some(deadline) = state.clock.deadline else {
        return Ok(false);
    };
    if own.count == 1 || now.since(deadline) >= LONGEST_DECISION {
        return Ok(false);
    }
    let beats = runtime.read().await?.heartbeats(own.count).await?;
    let own_shards = runtime.reach.pulses.lock();
    Ok(beats.iter().any(|beat| {
        let is_alive = now.since(beat.at) < LONGEST_DECISION;
        is_alive && !own_shards.contains_key(&beat.shard) && beat.decided_until < deadline
    }))
}

/// Discord tells nobody who was away of a channel that was deleted or locked meanwhile.
fn may_have_missed_its_end(runtime: &Runtime, state: &Match, home: &Showing, shard: Shard) -> bool {
    let is_watched = home.presence == Presence::Public
        && !matches!(home.venue, Venue::Direct | Venue::AnswersOnly);
    let back_at = runtime.reach.pulse(shard).back_at;
    is_watched && Some(state.clock.running_since) <= back_at
}
