//! Analysis boards.

use crate::{
    model::{Exploration, ExplorationId, PlayerId, Stamp, Stamped, Timestamp},
    store::db::{Result, Session, Store, StoreError, Stored, scalar},
};

impl Session {
    pub async fn insert_exploration(
        &mut self,
        by: PlayerId,
        tree: &Exploration,
        now: Timestamp,
    ) -> Result<Stamped<ExplorationId>> {
        let stamp = Stamp::at(now);
        let query = sql!(
            "INSERT INTO explorations
               (stamp, player_id, variant, start_position, turns, changed_at)
             VALUES ($1, $2, $3, $4, $5, $6)
             RETURNING id",
            stamp,
            by,
            Stored(tree.start().variant()),
            tree.start().to_string(),
            tree.written(),
            now,
        );
        let id = self.one(query, scalar).await?;
        Ok(Stamped { id, stamp })
    }

    /// The analysis board, if it is the player's own and was changed after `cutoff`.
    pub async fn exploration(
        &mut self,
        Stamped { id, stamp }: Stamped<ExplorationId>,
        player: PlayerId,
        cutoff: Timestamp,
    ) -> Result<Option<Exploration>> {
        let query = sql!(
            "SELECT variant, start_position, turns FROM explorations
             WHERE id = $1 AND stamp = $2 AND player_id = $3 AND changed_at > $4",
            id,
            stamp,
            player,
            cutoff,
        );
        self.optional(query, |row| {
            let turns: String = row.get("turns")?;
            Exploration::read(row.start_position()?, &turns)
                .ok_or_else(|| StoreError::Corrupt(format!("the turns of analysis board {id}")))
        })
        .await
    }

    pub async fn save_exploration(
        &mut self,
        id: ExplorationId,
        tree: &Exploration,
        now: Timestamp,
    ) -> Result<()> {
        let query = sql!(
            "UPDATE explorations SET turns = $2, changed_at = $3 WHERE id = $1",
            id,
            tree.written(),
            now
        );
        self.run(query).await
    }

    /// Deletes all of the player's analysis boards but the `count` that were changed last.
    pub async fn keep_latest_explorations(&mut self, player: PlayerId, count: i64) -> Result<()> {
        let query = sql!(
            "DELETE FROM explorations
             WHERE player_id = $1
               AND id NOT IN (SELECT id FROM explorations WHERE player_id = $1
                              ORDER BY changed_at DESC, id DESC LIMIT $2)",
            player,
            count,
        );
        self.run(query).await
    }
}

impl Store {
    pub async fn delete_explorations_before(&self, Timestamp(cutoff): Timestamp) -> Result<()> {
        self.sweep("explorations", "id", &format!("changed_at <= {cutoff}"))
            .await
    }
}
