//! Giving time back to the clocks of many matches at once.

use sqlx::AssertSqlSafe;

use crate::{
    model::{Shard, Timestamp},
    store::db::{LockRank, Result, Session},
};

impl Session {
    /// Does [`Clock::give_back`](crate::model::Clock::give_back) for every side to move whose place
    /// is on the shard, except on servers whose clocks stand still anyway. It is one statement,
    /// because a start must not wait for each game.
    pub async fn give_back_on(
        &mut self,
        shard: Shard,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<()> {
        self.note_lock(LockRank::Matches);
        // The matches are locked in the order of their ids, as an erasure locks them.
        let lock = self.for_update();
        let text = format!(
            "UPDATE matches
             SET deadline = deadline + lost, remind_at = remind_at + lost,
                 running_since = running_since + lost, revision = revision + 1
             FROM (SELECT id AS delayed,
                          $2 - CASE WHEN running_since > $1 THEN running_since ELSE $1 END AS lost
                   FROM matches
                   WHERE id IN (SELECT j.match_id
                                FROM jobs j LEFT JOIN servers s ON s.id = j.server_id
                                WHERE j.shard_key % $3 = $4 AND s.removed_at IS NULL)
                   ORDER BY id {lock}) away
             WHERE id = delayed AND lost > 0"
        );
        let query = sql!(
            AssertSqlSafe(text),
            from,
            to,
            i64::from(shard.count),
            i64::from(shard.index),
        );
        self.run(query).await
    }
}
