//! When each shard was last known to be up, and the shards' turns to connect to Discord.

use std::time::Duration;

use crate::{
    model::{Shard, Timestamp},
    store::db::{Result, Session, Stored, scalar},
};

impl Session {
    /// The shard's last heartbeat. After a change in the number of shards, those of all the former
    /// shards count too.
    pub async fn last_beat(&mut self, shard: Shard) -> Result<Option<Timestamp>> {
        let query = sql!(
            "SELECT MAX(beat_at) FROM heartbeats WHERE shard_count <> $1 OR shard_index = $2",
            i64::from(shard.count),
            i64::from(shard.index),
        );
        self.one(query, scalar).await
    }

    pub async fn save_beat(&mut self, shard: Shard, now: Timestamp) -> Result<()> {
        let query = sql!(
            "INSERT INTO heartbeats (shard_count, shard_index, beat_at) VALUES ($1, $2, $3)
             ON CONFLICT (shard_index, shard_count) DO UPDATE SET beat_at = $3",
            i64::from(shard.count),
            i64::from(shard.index),
            now,
        );
        self.run(query).await
    }

    /// Takes the bucket's next turn to identify, which lasts for `gap`, and returns when it ends.
    pub async fn take_identify_turn(
        &mut self,
        bucket: u32,
        now: Timestamp,
        gap: Duration,
    ) -> Result<Timestamp> {
        let query = sql!(
            "INSERT INTO identify_turns (bucket, free_at) VALUES ($1, $2 + $3)
             ON CONFLICT (bucket) DO UPDATE
             SET free_at = $3 + CASE WHEN identify_turns.free_at > $2
                                     THEN identify_turns.free_at ELSE $2 END
             RETURNING free_at",
            i64::from(bucket),
            now,
            Stored(gap),
        );
        self.one(query, scalar).await
    }
}
