use crate::{
    model::{GuildId, PasteId, PlayerId, Stamp, Stamped, Timestamp},
    rules::record::{self, Record},
    store::{
        Result, Session, StoreError,
        db::{only, storable},
    },
};

impl Session {
    pub async fn insert_paste(
        &mut self,
        by: PlayerId,
        guild: Option<GuildId>,
        record: &Record,
        now: Timestamp,
    ) -> Result<Stamped<PasteId>> {
        let query = sql!(
            "INSERT INTO pastes (player_id, guild_id, record, created_at, stamp) VALUES ($1, $2, $3, $4, $5)
             RETURNING id",
            by,
            guild,
            storable(&record.to_string()),
            now,
            Stamp::at(now),
        );
        Ok(Stamped {
            id: self.one(query, only).await?,
            stamp: Stamp::at(now),
        })
    }

    /// A paste made after `cutoff`, if it is this player's or was made on this server.
    pub async fn paste(
        &mut self,
        Stamped { id, stamp }: Stamped<PasteId>,
        player: Option<PlayerId>,
        guild: Option<GuildId>,
        cutoff: Timestamp,
    ) -> Result<Option<Record>> {
        let query = sql!(
            "SELECT record FROM pastes
             WHERE id = $1 AND (player_id = $2 OR guild_id = $3) AND created_at > $4 AND stamp = $5",
            id,
            player,
            guild,
            cutoff,
            stamp,
        );
        let Some(text): Option<String> = self.optional(query, only).await? else {
            return Ok(None);
        };
        Ok(record::read_str(&text)
            .map_err(|error| StoreError::Corrupt(format!("paste {id}: {error}")))?
            .pop())
    }

    pub async fn keep_latest_pastes(&mut self, of: PlayerId, count: i64) -> Result<()> {
        let query = sql!(
            "DELETE FROM pastes WHERE player_id = $1
             AND id NOT IN (SELECT id FROM pastes WHERE player_id = $1 ORDER BY id DESC LIMIT $2)",
            of,
            count,
        );
        self.run(query).await.map(drop)
    }

    pub async fn delete_pastes_before(&mut self, cutoff: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM pastes WHERE created_at <= $1", cutoff))
            .await
            .map(drop)
    }
}
