//! Games that a ruling strikes out.

use sqlx::AssertSqlSafe;

use crate::{
    model::{MatchId, PlayerId, ServerId, Timestamp},
    store::db::{LockRank, Result, Session, comma_separated, scalar},
};

/// A game between people that is live, or has a result that stands.
#[derive(Clone, Copy, Debug)]
pub struct VoidableGame {
    pub id: MatchId,
    pub opponent: PlayerId,
    pub is_live: bool,
}

impl Session {
    /// Marks finished games as void, and takes them out of the opening counts. Returns those that
    /// were not void already.
    pub async fn mark_void(&mut self, games: &[MatchId]) -> Result<Vec<MatchId>> {
        self.note_lock(LockRank::Matches);
        let ids = comma_separated(games);
        let lock = self.for_update();
        let text = format!(
            "UPDATE matches SET is_void = 1, revision = revision + 1
             WHERE id IN (SELECT id FROM matches WHERE id IN ({ids}) AND is_void = 0 ORDER BY id {lock})
             RETURNING id"
        );
        let query = sql!(AssertSqlSafe(text)).persistent(false);
        let marked = self.list(query, scalar).await?;
        self.uncount_openings(&marked).await?;
        Ok(marked)
    }

    /// The player's games on the server that had begun by `cutoff`, by opponent and then by age.
    pub async fn voidable_games(
        &mut self,
        server: ServerId,
        player: PlayerId,
        cutoff: Timestamp,
    ) -> Result<Vec<VoidableGame>> {
        let query = sql!(
            "SELECT id, CASE WHEN white_id = $1 THEN black_id ELSE white_id END AS opponent, ended_at
             FROM matches
             WHERE (white_id = $1 OR black_id = $1) AND server_id + 0 = $2 AND started_at <= $3
               AND level IS NULL AND is_void = 0 AND COALESCE(termination <> 'aborted', TRUE)
             ORDER BY opponent, id",
            player,
            server,
            cutoff,
        );
        self.list(query, |row| {
            Ok(VoidableGame {
                id: row.get("id")?,
                opponent: row.get("opponent")?,
                is_live: row.get::<Option<Timestamp>>("ended_at")?.is_none(),
            })
        })
        .await
    }
}
