//! Records of games that people have pasted or uploaded.

use crate::{
    model::{GuildId, PasteId, PlayerId, Stamp, Stamped, Timestamp},
    rules::record::{self, Record},
    store::db::{Result, Session, Store, StoreError, scalar, storable},
};

impl Session {
    pub async fn insert_paste(
        &mut self,
        by: PlayerId,
        guild: Option<GuildId>,
        record: &Record,
        now: Timestamp,
    ) -> Result<Stamped<PasteId>> {
        let stamp = Stamp::at(now);
        let query = sql!(
            "INSERT INTO pastes (player_id, guild_id, record, created_at, stamp)
             VALUES ($1, $2, $3, $4, $5)
             RETURNING id",
            by,
            guild,
            storable(&record.to_string()),
            now,
            stamp,
        );
        let id = self.one(query, scalar).await?;
        Ok(Stamped { id, stamp })
    }

    /// The paste, if it was made after `cutoff`, and by this player or on this server.
    pub async fn paste(
        &mut self,
        Stamped { id, stamp }: Stamped<PasteId>,
        player: Option<PlayerId>,
        guild: Option<GuildId>,
        cutoff: Timestamp,
    ) -> Result<Option<Record>> {
        let query = sql!(
            "SELECT record FROM pastes
             WHERE id = $1 AND (player_id = $2 OR guild_id = $3)
               AND created_at > $4 AND stamp = $5",
            id,
            player,
            guild,
            cutoff,
            stamp,
        );
        let Some(text) = self.optional(query, scalar::<String>).await? else {
            return Ok(None);
        };
        let mut records = record::read_str(&text)
            .map_err(|error| StoreError::Corrupt(format!("paste {id}: {error}")))?;
        Ok(records.pop())
    }

    /// Deletes all of the player's pastes but the latest `count`.
    pub async fn keep_latest_pastes(&mut self, player: PlayerId, count: i64) -> Result<()> {
        let query = sql!(
            "DELETE FROM pastes
             WHERE player_id = $1
               AND id NOT IN (SELECT id FROM pastes WHERE player_id = $1
                              ORDER BY id DESC LIMIT $2)",
            player,
            count,
        );
        self.run(query).await
    }
}

impl Store {
    pub async fn delete_pastes_before(&self, Timestamp(cutoff): Timestamp) -> Result<()> {
        self.sweep("pastes", "id", &format!("created_at <= {cutoff}"))
            .await
    }
}
