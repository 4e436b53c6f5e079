//! Who has blocked whom from their games.

use crate::{
    model::{PlayerId, Stamp, Stamped, Timestamp},
    store::db::{Result, Session},
};

impl Session {
    pub async fn block(&mut self, by: PlayerId, blocked: PlayerId, now: Timestamp) -> Result<()> {
        let query = sql!(
            "INSERT INTO blocks (player_id, blocked_id, created_at) VALUES ($1, $2, $3)
             ON CONFLICT DO NOTHING",
            by,
            blocked,
            now,
        );
        self.run(query).await
    }

    pub async fn unblock(&mut self, by: PlayerId, blocked: PlayerId) -> Result<()> {
        let query = sql!(
            "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2",
            by,
            blocked
        );
        self.run(query).await
    }

    /// The people whom the player has blocked, the latest first, with their display names. Someone
    /// who is erased has an empty name.
    pub async fn players_blocked_by(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<(Stamped<PlayerId>, String)>> {
        let query = sql!(
            "SELECT p.id, COALESCE(p.name, '') AS name, b.created_at
             FROM blocks b JOIN players p ON p.id = b.blocked_id
             WHERE b.player_id = $1
             ORDER BY b.created_at DESC",
            player,
        );
        self.list(query, |row| {
            let blocked = Stamped {
                id: row.get("id")?,
                stamp: Stamp::at(row.get("created_at")?),
            };
            Ok((blocked, row.get("name")?))
        })
        .await
    }

    /// Whether either player has blocked the other.
    pub async fn either_has_blocked(&mut self, one: PlayerId, other: PlayerId) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM blocks
             WHERE player_id = $1 AND blocked_id = $2 OR player_id = $2 AND blocked_id = $1",
            one,
            other,
        );
        self.exists(query).await
    }
}
