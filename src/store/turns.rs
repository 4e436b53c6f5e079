use std::{sync::LazyLock, time::Duration};

use super::{Result, Session, columns::Stored, location::Dialect, owed::notice_name, session::Row};
use crate::model::{Match, MatchId, Notice, OwedId, Played, Timestamp};

const MOVE_ON: &str = "UPDATE matches
     SET revision = revision + 1, version = $3, white_ms = $4, black_ms = $5, deadline = $6, remind_at = $7
     WHERE id = +$1 AND revision = +$2";

/// What else a turn changes, for each match in `source`. The last returns the row that it owes.
fn consequences(source: &str) -> [String; 4] {
    [
        format!(
            "INSERT INTO turns (match_id, number, notation, allowance_ms, played_at)
             SELECT id, $8, $9, $10, $11 FROM {source}"
        ),
        format!("DELETE FROM offers WHERE match_id = (SELECT id FROM {source})"),
        format!("DELETE FROM owed WHERE match_id = (SELECT id FROM {source})"),
        format!(
            "INSERT INTO owed (match_id, shard_key, notice, owed_since, lease_until)
             SELECT id, shard_key, $12, $11, $13 FROM {source} RETURNING id"
        ),
    ]
}

/// SQLite takes several statements in one call. PostgreSQL takes only one, but that may hold several.
fn whole_turn(dialect: Dialect) -> &'static str {
    static SQLITE: LazyLock<String> = LazyLock::new(|| {
        format!("{}; {MOVE_ON}", consequences("matches WHERE id = +$1 AND revision = +$2").join("; "))
    });
    static POSTGRES: LazyLock<String> = LazyLock::new(|| {
        let [turn, offers, outdated, owed] = consequences("moved");
        format!(
            "WITH moved AS ({MOVE_ON} RETURNING id, shard_key),
                  turn AS ({turn}), lapsed AS ({offers}), outdated AS ({outdated}) {owed}"
        )
    });
    match dialect {
        Dialect::Sqlite => &SQLITE,
        Dialect::Postgres => &POSTGRES,
    }
}

impl Session {
    /// In one round trip, stores a turn after which the game goes on, lets offers lapse, and owes the board in place
    /// of anything older. It changes nothing if the match was locked or changed since `state` was read.
    pub async fn store_whole_turn(
        &mut self,
        state: &Match,
        played: Played,
        lease_until: Timestamp,
    ) -> Result<Option<OwedId>> {
        let clock = state.clock;
        let query = sql!(
            whole_turn(self.dialect),
            state.id,
            state.revision,
            state.version,
            Stored(clock.allowance.white),
            Stored(clock.allowance.black),
            clock.deadline,
            clock.remind_at,
            played.number as i64,
            played.turn.to_string(),
            Stored(played.allowance),
            played.at,
            notice_name(Notice::Played),
            lease_until,
        );
        self.optional(query, Row::take).await
    }

    pub async fn insert_turn(&mut self, id: MatchId, played: Played) -> Result<()> {
        let query = sql!(
            "INSERT INTO turns (match_id, number, notation, allowance_ms, played_at) VALUES ($1, $2, $3, $4, $5)",
            id,
            played.number as i64,
            played.turn.to_string(),
            Stored(played.allowance),
            played.at,
        );
        self.run(query).await.map(drop)
    }

    /// Deletes the turns after the first `kept`, and returns the allowance of each, in order.
    pub async fn delete_turns(&mut self, id: MatchId, kept: usize) -> Result<Vec<Duration>> {
        let query =
            sql!("SELECT allowance_ms FROM turns WHERE match_id = $1 AND number > $2 ORDER BY number", id, kept as i64);
        let allowances = self.list(query, Row::stored).await?;
        self.run(sql!("DELETE FROM turns WHERE match_id = $1 AND number > $2", id, kept as i64)).await?;
        Ok(allowances)
    }
}
