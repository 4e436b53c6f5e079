//! When shards were there, and their turns to connect.

use std::time::Duration;

use crate::store::db::LockRank;
use crate::{
    model::{Shard, Timestamp},
    store::{
        Result, Session,
        db::{Stored, only},
    },
};

impl Session {
    /// After a change in the number of shards, the latest beat of the former ones stands in.
    pub async fn last_beat(&mut self, shard: Shard) -> Result<Option<Timestamp>> {
        let query = sql!(
            "SELECT MAX(beat_at) FROM heartbeats WHERE shard_count <> $1 OR shard_index = $2",
            i64::from(shard.count),
            i64::from(shard.index),
        );
        self.one(query, only).await
    }

    pub async fn save_beat(&mut self, shard: Shard, now: Timestamp) -> Result<()> {
        let query = sql!(
            "INSERT INTO heartbeats (shard_count, shard_index, beat_at) VALUES ($1, $2, $3)
             ON CONFLICT (shard_index, shard_count) DO UPDATE SET beat_at = $3",
            i64::from(shard.count),
            i64::from(shard.index),
            now,
        );
        self.run(query).await.map(drop)
    }

    /// [`Clock::give_back`](crate::model::Clock::give_back) for every side to move whose place is on the shard, except
    /// on servers whose clocks stand still anyway. One statement does it, as a start must not wait for each game.
    pub async fn give_back_on(
        &mut self,
        shard: Shard,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<()> {
        self.note_lock(LockRank::Matches);
        let query = sql!(
            "UPDATE matches SET deadline = deadline + lost, remind_at = remind_at + lost,
                    running_since = running_since + lost, revision = revision + 1
             FROM (SELECT m.id AS delayed, $2 - CASE WHEN running_since > $1 THEN running_since ELSE $1 END AS lost
                   FROM jobs j JOIN matches m ON m.id = j.match_id LEFT JOIN servers s ON s.id = j.server_id
                   WHERE j.shard_key % $3 = $4 AND s.removed_at IS NULL) away
             WHERE id = delayed AND lost > 0",
            from,
            to,
            i64::from(shard.count),
            i64::from(shard.index),
        );
        self.run(query).await.map(drop)
    }

    /// Takes the bucket's next turn to identify, which lasts for `gap`, and returns when it ends.
    pub async fn take_identify_turn(
        &mut self,
        bucket: u32,
        now: Timestamp,
        gap: Duration,
    ) -> Result<Timestamp> {
        let text = "INSERT INTO identify_turns (bucket, free_at) VALUES ($1, $2 + $3) ON CONFLICT (bucket) DO UPDATE
                    SET free_at = $3 + CASE WHEN identify_turns.free_at > $2 THEN identify_turns.free_at ELSE $2 END
                    RETURNING free_at";
        self.one(sql!(text, i64::from(bucket), now, Stored(gap)), only)
            .await
    }
}
