//! Analysis boards.

use crate::{
    model::{Exploration, ExplorationId, PlayerId, Stamp, Stamped, Timestamp},
    store::{
        Result, Session, StoreError,
        db::{Stored, only},
    },
};

impl Session {
    pub async fn insert_exploration(
        &mut self,
        by: PlayerId,
        tree: &Exploration,
        now: Timestamp,
    ) -> Result<Stamped<ExplorationId>> {
        let query = sql!(
            "INSERT INTO explorations (stamp, player_id, variant, start_position, turns, changed_at)
             VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
            Stamp::at(now),
            by,
            Stored(tree.start().variant()),
            tree.start().to_string(),
            tree.written(),
            now,
        );
        Ok(Stamped {
            id: self.one(query, only).await?,
            stamp: Stamp::at(now),
        })
    }

    /// One of the player's own that was changed after `cutoff`.
    pub async fn exploration(
        &mut self,
        Stamped { id, stamp }: Stamped<ExplorationId>,
        of: PlayerId,
        cutoff: Timestamp,
    ) -> Result<Option<Exploration>> {
        let text = "SELECT variant, start_position, turns FROM explorations
                    WHERE id = $1 AND stamp = $2 AND player_id = $3 AND changed_at > $4";
        self.optional(sql!(text, id, stamp, of, cutoff), |row| {
            let tree = Exploration::read(row.start()?, &row.get::<String>("turns")?);
            tree.ok_or_else(|| StoreError::Corrupt(format!("the turns of analysis board {id}")))
        })
        .await
    }

    pub async fn save_exploration(
        &mut self,
        id: ExplorationId,
        tree: &Exploration,
        now: Timestamp,
    ) -> Result<()> {
        let text = "UPDATE explorations SET turns = $2, changed_at = $3 WHERE id = $1";
        self.run(sql!(text, id, tree.written(), now))
            .await
            .map(drop)
    }

    pub async fn keep_latest_explorations(&mut self, of: PlayerId, count: i64) -> Result<()> {
        let text = "DELETE FROM explorations WHERE player_id = $1 AND id NOT IN
                      (SELECT id FROM explorations WHERE player_id = $1 ORDER BY changed_at DESC, id DESC LIMIT $2)";
        self.run(sql!(text, of, count)).await.map(drop)
    }

    pub async fn delete_explorations_before(&mut self, cutoff: Timestamp) -> Result<()> {
        self.run(sql!(
            "DELETE FROM explorations WHERE changed_at <= $1",
            cutoff
        ))
        .await
        .map(drop)
    }
}
