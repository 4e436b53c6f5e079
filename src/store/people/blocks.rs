//! Who keeps whom from their games, and who walks away from games.

use crate::{
    model::{PlayerId, Stamp, Stamped, Timestamp},
    store::{Result, Session, db::only},
};

impl Session {
    pub async fn block(&mut self, by: PlayerId, blocked: PlayerId, now: Timestamp) -> Result<()> {
        let text = "INSERT INTO blocks (player_id, blocked_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.run(sql!(text, by, blocked, now)).await.map(drop)
    }

    pub async fn unblock(&mut self, by: PlayerId, blocked: PlayerId) -> Result<()> {
        self.run(sql!(
            "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2",
            by,
            blocked
        ))
        .await
        .map(drop)
    }

    /// With their display names, the latest first. Someone who is erased has an empty one.
    pub async fn blocked_by(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<(Stamped<PlayerId>, String)>> {
        let text = "SELECT p.id, COALESCE(p.name, '') AS name, b.created_at FROM blocks b JOIN players p ON p.id = b.blocked_id
                    WHERE b.player_id = $1 ORDER BY b.created_at DESC";
        self.list(sql!(text, player), |row| {
            Ok((
                Stamped {
                    id: row.get("id")?,
                    stamp: Stamp::at(row.get("created_at")?),
                },
                row.get("name")?,
            ))
        })
        .await
    }

    /// Whether either has blocked the other.
    pub async fn keep_apart(&mut self, one: PlayerId, other: PlayerId) -> Result<bool> {
        let text = "SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = $2 OR player_id = $2 AND blocked_id = $1";
        Ok(!self.all(sql!(text, one, other)).await?.is_empty())
    }

    pub async fn note_abandonment(&mut self, by: PlayerId, at: Timestamp) -> Result<()> {
        self.run(sql!(
            "INSERT INTO abandonments (player_id, abandoned_at) VALUES ($1, $2)",
            by,
            at
        ))
        .await
        .map(drop)
    }

    pub async fn abandonments(&mut self, by: PlayerId, since: Timestamp) -> Result<Vec<Timestamp>> {
        self.list(
            sql!(
                "SELECT abandoned_at FROM abandonments WHERE player_id = $1 AND abandoned_at > $2",
                by,
                since
            ),
            only,
        )
        .await
    }

    pub async fn delete_abandonments_before(&mut self, cutoff: Timestamp) -> Result<()> {
        self.run(sql!(
            "DELETE FROM abandonments WHERE abandoned_at <= $1",
            cutoff
        ))
        .await
        .map(drop)
    }
}
