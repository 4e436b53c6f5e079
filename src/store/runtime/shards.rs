//! When each shard was last known to be up, and the shards' turns to connect to Discord.

use std::time::Duration;

use crate::{
    model::{Shard, Timestamp},
    store::db::{Result, Row, Session, Stored, scalar},
};

/// A shard's word that it could hear Discord and write to the database.
#[derive(Clone, Copy, Debug)]
pub struct Heartbeat {
    pub shard: Shard,
    pub at: Timestamp,
    /// Every request that reached its process before this time has been decided.
    pub decided_until: Timestamp,
}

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

    pub async fn save_beat(&mut self, beat: Heartbeat) -> Result<()> {
        let query = sql!(
            "INSERT INTO heartbeats (shard_count, shard_index, beat_at, decided_until)
             VALUES ($1, $2, $3, $4)
             ON CONFLICT (shard_index, shard_count) DO UPDATE SET beat_at = $3, decided_until = $4",
            i64::from(beat.shard.count),
            i64::from(beat.shard.index),
            beat.at,
            beat.decided_until,
        );
        self.run(query).await
    }

    /// The last heartbeat of each of `count` shards.
    pub async fn heartbeats(&mut self, count: u32) -> Result<Vec<Heartbeat>> {
        let query = sql!(
            "SELECT shard_index, beat_at, decided_until FROM heartbeats WHERE shard_count = $1",
            i64::from(count),
        );
        let read = |row: Row| {
            let index = row.get::<i64>("shard_index")? as u32;
            Ok(Heartbeat {
                shard: Shard { index, count },
                at: row.get("beat_at")?,
                decided_until: row.get("decided_until")?,
            })
        };
        self.list(query, read).await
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
