//! The matches that are live on a server.

use crate::{
    model::{Match, ServerId},
    store::db::{Result, Session, scalar},
};

impl Session {
    pub async fn count_live_matches_on(&mut self, server: ServerId) -> Result<i64> {
        let query = sql!(
            "SELECT COUNT(*) FROM matches WHERE server_id = $1 AND ended_at IS NULL",
            server
        );
        self.one(query, scalar).await
    }

    /// A page of the server's own live matches, the newest first.
    pub async fn live_matches_on(
        &mut self,
        server: ServerId,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<Match>> {
        let query = self.matches_query(
            "WHERE m.id IN (SELECT id FROM matches WHERE server_id = $1 AND ended_at IS NULL
                            ORDER BY id + 0 DESC LIMIT $2 OFFSET $3)
             ORDER BY m.id DESC",
        );
        self.matches(query.bind(server).bind(limit).bind(skip))
            .await
    }
}
