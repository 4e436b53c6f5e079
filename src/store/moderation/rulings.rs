//! The moderators' log.

use sqlx::AssertSqlSafe;

use crate::{
    model::{Ruling, RulingId, ServerId, Timestamp},
    store::{
        Result, Session, StoreError,
        db::{Query, Row, Stored, only, storable},
        people::{read_player, select_player},
    },
};

fn rulings_where(rest: &str) -> Query {
    sql!(AssertSqlSafe(format!(
        "SELECT r.*, {}, {}
         FROM rulings r JOIN players m ON m.id = r.moderator_id LEFT JOIN players p ON p.id = r.player_id
         WHERE r.server_id = $1 AND {rest}",
        select_player("m", "r.server_id"),
        select_player("p", "r.server_id"),
    )))
}

fn read_ruling(row: Row) -> Result<Ruling> {
    Ok(Ruling {
        id: row.get("id")?,
        moderator: read_player(row.of("m"))?
            .ok_or_else(|| StoreError::Corrupt("a ruling by nobody".into()))?,
        sanction: row.get("sanction")?,
        game: row.get("match_id")?,
        player: read_player(row.of("p"))?,
        reason: row.get("reason")?,
        at: row.get("created_at")?,
    })
}

impl Session {
    /// One that is not `done` waits to be confirmed, and is no part of the log.
    pub async fn insert_ruling(
        &mut self,
        server: ServerId,
        ruling: &Ruling,
        done: bool,
    ) -> Result<RulingId> {
        let query = sql!(
            "INSERT INTO rulings (server_id, moderator_id, sanction, match_id, player_id, reason, done, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id",
            server,
            ruling.moderator.id,
            ruling.sanction,
            ruling.game,
            ruling.player.as_ref().map(|player| player.id),
            ruling.reason.as_deref().map(storable),
            Stored(done),
            ruling.at,
        );
        self.one(query, only).await
    }

    pub async fn pending_ruling(
        &mut self,
        server: ServerId,
        id: RulingId,
    ) -> Result<Option<Ruling>> {
        self.optional(
            rulings_where("r.id = $2 AND r.done = 0")
                .bind(server)
                .bind(id),
            read_ruling,
        )
        .await
    }

    pub async fn delete_ruling(&mut self, id: RulingId) -> Result<()> {
        self.run(sql!("DELETE FROM rulings WHERE id = $1", id))
            .await
            .map(drop)
    }

    /// From `newest` back.
    pub async fn rulings(
        &mut self,
        server: ServerId,
        newest: RulingId,
        limit: i64,
    ) -> Result<Vec<Ruling>> {
        let query = rulings_where("r.id <= $2 AND r.done = 1 ORDER BY r.id DESC LIMIT $3");
        self.list(query.bind(server).bind(newest).bind(limit), read_ruling)
            .await
    }

    pub async fn delete_pending_rulings_before(&mut self, cutoff: Timestamp) -> Result<()> {
        self.run(sql!(
            "DELETE FROM rulings WHERE done = 0 AND created_at <= $1",
            cutoff
        ))
        .await
        .map(drop)
    }
}
