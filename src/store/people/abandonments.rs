//! When players walked away from games against strangers.

use crate::{
    model::{PlayerId, Timestamp},
    store::db::{Result, Session, scalar},
};

impl Session {
    pub async fn note_abandonment(&mut self, by: PlayerId, at: Timestamp) -> Result<()> {
        let query = sql!(
            "INSERT INTO abandonments (player_id, abandoned_at) VALUES ($1, $2)",
            by,
            at
        );
        self.run(query).await
    }

    pub async fn abandonments(&mut self, by: PlayerId, since: Timestamp) -> Result<Vec<Timestamp>> {
        let query = sql!(
            "SELECT abandoned_at FROM abandonments WHERE player_id = $1 AND abandoned_at > $2",
            by,
            since,
        );
        self.list(query, scalar).await
    }

    pub async fn delete_abandonments_before(&mut self, cutoff: Timestamp) -> Result<()> {
        let query = sql!("DELETE FROM abandonments WHERE abandoned_at <= $1", cutoff);
        self.run(query).await
    }
}
