//! Clocks that need attention, and the time that shards were away.

use std::time::Duration;

use super::{Result, Session, columns::Stored, session::Row};
use crate::model::{MatchId, ServerId, Shard, Timestamp};

impl Session {
    /// Matches whose flag or reminder is due, except on servers that removed the bot.
    pub async fn due_matches(&mut self, shard: Shard, now: Timestamp) -> Result<Vec<MatchId>> {
        // For a plain UNION, SQLite would read every match ever played, to have both halves in order.
        let query = sql!(
            "SELECT m.id FROM (SELECT id, server_id, shard_key FROM matches WHERE deadline <= $1
                               UNION ALL SELECT id, server_id, shard_key FROM matches
                               WHERE remind_at <= $1 AND deadline + 0 > $1) m
             LEFT JOIN servers s ON s.id = m.server_id
             WHERE m.shard_key % $2 = $3 AND s.removed_at IS NULL LIMIT 200",
            now,
            i64::from(shard.count),
            i64::from(shard.index),
        );
        self.list(query, Row::take).await
    }

    /// After a change in the number of shards, the latest beat of the former ones stands in.
    pub async fn last_beat(&mut self, shard: Shard) -> Result<Option<Timestamp>> {
        let query = sql!(
            "SELECT MAX(beat_at) FROM heartbeats WHERE shard_count <> $1 OR shard_index = $2",
            i64::from(shard.count),
            i64::from(shard.index),
        );
        self.one(query, Row::take).await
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

    /// Moves the shard's deadlines on, except on servers whose clocks stand still anyway.
    pub async fn extend_shard(&mut self, shard: Shard, lost: Duration) -> Result<()> {
        for statement in [
            "UPDATE matches SET deadline = deadline + $1, remind_at = remind_at + $1, revision = revision + 1
             WHERE deadline IS NOT NULL AND shard_key % $2 = $3
               AND NOT EXISTS (SELECT 1 FROM servers s WHERE s.id = server_id AND s.removed_at IS NOT NULL)",
            // So that the same time is not given again for a late board.
            "UPDATE owed SET owed_since = owed_since + $1 WHERE shard_key % $2 = $3",
        ] {
            self.run(sql!(statement, Stored(lost), i64::from(shard.count), i64::from(shard.index))).await?;
        }
        Ok(())
    }

    pub async fn extend_server(&mut self, server: ServerId, lost: Duration) -> Result<()> {
        let query = sql!(
            "UPDATE matches SET deadline = deadline + $1, remind_at = remind_at + $1, revision = revision + 1
             WHERE deadline IS NOT NULL AND server_id = $2",
            Stored(lost),
            server,
        );
        self.run(query).await.map(drop)
    }
}
