//! What open pages need of matches: whether one has changed, and which players are looking at it.

use sqlx::AssertSqlSafe;

use crate::{
    model::{MatchId, Revision, Timestamp, UserId},
    store::db::{Result, Session, comma_separated, scalar},
};

impl Session {
    pub async fn revisions_of(&mut self, matches: &[MatchId]) -> Result<Vec<(MatchId, Revision)>> {
        let text = format!(
            "SELECT id, revision FROM matches WHERE id IN ({})",
            comma_separated(matches)
        );
        let query = sql!(AssertSqlSafe(text)).persistent(false);
        self.list(query, |row| Ok((row.get("id")?, row.get("revision")?)))
            .await
    }

    pub async fn end_of(&mut self, game: MatchId) -> Result<Option<Timestamp>> {
        let query = sql!(
            "SELECT ended_at FROM matches WHERE id = $1 AND ended_at IS NOT NULL",
            game
        );
        self.optional(query, scalar).await
    }

    /// Notes until when each person counts as looking at the match.
    pub async fn save_page_visits(
        &mut self,
        visits: &[(MatchId, UserId, Timestamp)],
    ) -> Result<()> {
        let rows = visits
            .iter()
            .map(|(game, user, until)| format!("({game}, {user}, {})", until.0));
        self.run_unprepared(format!(
            "INSERT INTO page_visits (match_id, user_id, expires_at) VALUES {}
             ON CONFLICT (match_id, user_id) DO UPDATE SET expires_at = excluded.expires_at",
            comma_separated(rows)
        ))
        .await
    }

    pub async fn page_visitors_of(&mut self, game: MatchId, now: Timestamp) -> Result<Vec<UserId>> {
        let query = sql!(
            "SELECT user_id FROM page_visits WHERE match_id = $1 AND expires_at > $2",
            game,
            now
        );
        self.list(query, scalar).await
    }
}
