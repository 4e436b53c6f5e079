//! Lets the tests of other layers look at the tables, and damage them, without SQL of their own.

use sqlx::{AssertSqlSafe, Row as _, any::AnyRow};

use crate::{
    model::{GameResult, MatchId, PlayerId, RatingPool, ServerId, Timestamp},
    store::{
        db::{Dialect, Result, Row, scalar},
        testing::TestStore,
    },
};

#[derive(Clone, Copy, Debug)]
pub struct LedgerRow {
    pub game: MatchId,
    pub pool: RatingPool,
    pub player: PlayerId,
    pub result: GameResult,
    pub before: f64,
    pub after: f64,
    pub at: Timestamp,
}

fn read_ledger_row(row: Row) -> Result<LedgerRow> {
    let server = match row.get("pool")? {
        ServerId(0) => None,
        server => Some(server),
    };
    let result = match row.get::<i64>("half_points")? {
        0 => GameResult::Loss,
        1 => GameResult::Draw,
        2 => GameResult::Win,
        other => panic!("a result of {other} half points"),
    };
    Ok(LedgerRow {
        game: row.get("match_id")?,
        pool: RatingPool {
            server,
            variant: row.stored("variant")?,
        },
        player: row.get("player_id")?,
        result,
        before: row.get("rating_before")?,
        after: row.get("rating")?,
        at: row.get("played_at")?,
    })
}

/// Whether any integer or text in the row contains `text`.
fn row_holds(row: &AnyRow, text: &str) -> bool {
    (0..row.len()).any(|column| {
        let value = match row.try_get::<i64, _>(column) {
            Ok(number) => Ok(number.to_string()),
            Err(_) => row.try_get::<String, _>(column),
        };
        value.is_ok_and(|value| value.contains(text))
    })
}

impl TestStore {
    async fn execute(&self, statement: String) {
        let mut tx = self.store.write().await.unwrap();
        tx.run(sql!(AssertSqlSafe(statement))).await.unwrap();
        tx.commit().await.unwrap();
    }

    /// The tables with a row in which some value holds `text`. Every row holds the empty text.
    pub async fn tables_holding(&self, text: &str) -> Vec<String> {
        let list_tables = match self.store.dialect {
            Dialect::Sqlite => "SELECT name FROM sqlite_master WHERE type = 'table'",
            Dialect::Postgres => {
                "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
            }
        };
        let mut db = self.store.read().await.unwrap();
        let mut tables: Vec<String> = db.list(sql!(list_tables), scalar).await.unwrap();
        // SQLite's and sqlx's own tables are none of our data.
        tables.retain(|table| !table.contains("sql"));
        tables.sort();

        let mut holding = Vec::new();
        for table in tables {
            let query = sql!(AssertSqlSafe(format!("SELECT * FROM {table}")));
            let rows = db.rows(query).await.unwrap();
            if rows.iter().any(|row| row_holds(row, text)) {
                holding.push(table);
            }
        }
        holding
    }

    /// The whole ledger, oldest first.
    pub async fn ledger(&self) -> Vec<LedgerRow> {
        let mut db = self.store.read().await.unwrap();
        let query = sql!("SELECT * FROM ledger ORDER BY id");
        db.list(query, read_ledger_row).await.unwrap()
    }

    pub async fn damage_turn(&self, id: MatchId, number: usize) {
        self.execute(format!(
            "UPDATE turns SET notation = 'z9?' WHERE match_id = {id} AND number = {number}"
        ))
        .await;
    }

    /// Leaves the match as an upgrade does.
    pub async fn forget_positions_in_sight(&self, id: MatchId) {
        self.execute(format!(
            "UPDATE matches SET positions_in_sight = NULL WHERE id = {id}"
        ))
        .await;
    }

    /// Makes each later turn on PostgreSQL fail as it does when the connection breaks.
    pub async fn break_the_connection_at_each_turn(&self) {
        let function = "CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql
                        AS 'BEGIN RAISE connection_failure; END'";
        self.execute(function.into()).await;
        let trigger = "CREATE TRIGGER hang_up BEFORE INSERT ON turns EXECUTE FUNCTION hang_up()";
        self.execute(trigger.into()).await;
    }
}
