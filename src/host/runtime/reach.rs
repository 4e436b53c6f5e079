//! What this process knows of whether players can reach it, before the store has been told.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::model::{GuildId, Shard, ShardKey, Timestamp, UserId};

#[derive(Default)]
pub struct Reach {
    /// This process's shards.
    pub pulses: Mutex<HashMap<Shard, Pulse>>,
    /// The servers that Discord says are having an outage, and since when.
    pub unavailable: Mutex<HashMap<GuildId, Timestamp>>,
    /// The players whose request got no proper answer, and when it arrived.
    pub unanswered: Mutex<HashMap<UserId, Timestamp>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pulse {
    /// When this process last stored the shard's heartbeat.
    pub stored_at: Option<Timestamp>,
    /// The start of an outage that has yet to be taken out of the shard's clocks.
    pub out_since: Option<Timestamp>,
    /// When its last outage ended.
    pub back_at: Option<Timestamp>,
}

impl Reach {
    pub fn pulse(&self, shard: Shard) -> Pulse {
        self.pulses.lock().get(&shard).copied().unwrap_or_default()
    }

    /// The shard of this process that serves a place, if any does.
    pub fn shard_serving(&self, key: ShardKey) -> Option<Shard> {
        let pulses = self.pulses.lock();
        pulses.keys().copied().find(|shard| shard.serves(key))
    }

    /// How many shards all processes have together.
    pub fn shard_count(&self) -> Option<u32> {
        self.pulses.lock().keys().next().map(|shard| shard.count)
    }

    /// Ends the server's outage, if that began before `time`.
    pub fn note_available(&self, guild: GuildId, time: Timestamp) {
        let mut unavailable = self.unavailable.lock();
        if unavailable.get(&guild).is_some_and(|&since| since < time) {
            unavailable.remove(&guild);
        }
    }

    pub fn note_outage(&self, shard: Shard, since: Timestamp) {
        let mut pulses = self.pulses.lock();
        let pulse = pulses.entry(shard).or_default();
        pulse.out_since = Some(pulse.out_since.map_or(since, |earlier| earlier.min(since)));
    }
}
