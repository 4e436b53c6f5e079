//! The moderators' log.

use sqlx::AssertSqlSafe;

use crate::{
    model::{Ruling, RulingId, ServerId, Timestamp},
    store::{
        db::{Query, Result, Row, Session, Store, StoreError, Stored, scalar, storable},
        people::{read_player, select_player},
    },
};

/// `clauses` are a condition on the server's rulings `r`, and any order and limit. Their values
/// begin at `$2`.
pub(super) fn rulings_where(server: ServerId, clauses: &str) -> Query {
    let moderator = select_player("m", "r.server_id");
    let player = select_player("p", "r.server_id");
    let text = format!(
        "SELECT r.*, {moderator}, {player}
         FROM rulings r
         JOIN players m ON m.id = r.moderator_id
         LEFT JOIN players p ON p.id = r.player_id
         WHERE r.server_id = $1 AND {clauses}"
    );
    sql!(AssertSqlSafe(text), server)
}

pub(super) fn read_ruling(row: Row) -> Result<Ruling> {
    let Some(moderator) = read_player(row.of("m"))? else {
        return Err(StoreError::Corrupt("a ruling by nobody".into()));
    };
    Ok(Ruling {
        id: row.get("id")?,
        moderator,
        sanction: row.get("sanction")?,
        game: row.get("match_id")?,
        player: read_player(row.of("p"))?,
        event: row.get("event")?,
        reason: row.get("reason")?,
        at: row.get("created_at")?,
    })
}

impl Session {
    /// A ruling that is not `done` waits to be confirmed, and is no part of the log.
    pub async fn insert_ruling(
        &mut self,
        server: ServerId,
        ruling: &Ruling,
        done: bool,
    ) -> Result<RulingId> {
        let query = sql!(
            "INSERT INTO rulings
               (server_id, moderator_id, sanction, match_id, player_id, reason, done, created_at, event)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             RETURNING id",
            server,
            ruling.moderator.id,
            ruling.sanction,
            ruling.game,
            ruling.player.as_ref().map(|player| player.id),
            ruling.reason.as_deref().map(storable),
            Stored(done),
            ruling.at,
            ruling.event.clone(),
        );
        self.one(query, scalar).await
    }

    pub async fn pending_ruling(
        &mut self,
        server: ServerId,
        id: RulingId,
    ) -> Result<Option<Ruling>> {
        let query = rulings_where(server, "r.id = $2 AND r.done = 0").bind(id);
        self.optional(query, read_ruling).await
    }

    pub async fn delete_ruling(&mut self, id: RulingId) -> Result<()> {
        let query = sql!("DELETE FROM rulings WHERE id = $1", id);
        self.run(query).await
    }

    /// A page of the log, from `newest` back.
    pub async fn rulings(
        &mut self,
        server: ServerId,
        newest: RulingId,
        limit: i64,
    ) -> Result<Vec<Ruling>> {
        let clauses = "r.id <= $2 AND r.done = 1 ORDER BY r.id DESC LIMIT $3";
        let query = rulings_where(server, clauses).bind(newest).bind(limit);
        self.list(query, read_ruling).await
    }
}

impl Store {
    pub async fn delete_pending_rulings_before(&self, Timestamp(cutoff): Timestamp) -> Result<()> {
        let has_lapsed = format!("done = 0 AND created_at <= {cutoff}");
        self.sweep("rulings", "id", &has_lapsed).await
    }
}
