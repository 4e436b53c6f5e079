//! Lets the tests of other layers look at the tables, and spoil them, without any SQL of their own.

use sqlx::{AssertSqlSafe, Row as _};

use crate::{
    model::{GameResult, MatchId, PlayerId, RatingPool, ServerId, Timestamp},
    store::{
        db::{Dialect, only},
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

impl TestStore {
    async fn execute(&self, statement: String) {
        let mut tx = self.store.write().await.unwrap();
        tx.run(sql!(AssertSqlSafe(statement))).await.unwrap();
        tx.commit().await.unwrap();
    }

    /// The tables with a row in which some value holds `text`. Every row holds the empty text.
    pub async fn tables_holding(&self, text: &str) -> Vec<String> {
        let tables = match self.store.dialect {
            Dialect::Sqlite => "SELECT name FROM sqlite_master WHERE type = 'table'",
            Dialect::Postgres => {
                "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
            }
        };
        let (mut db, mut holding) = (self.store.read().await.unwrap(), Vec::new());
        let tables: Vec<String> = db.list(sql!(tables), only).await.unwrap();
        for table in tables.into_iter().filter(|table| !table.contains("sql")) {
            let rows = db
                .all(sql!(AssertSqlSafe(format!("SELECT * FROM {table}"))))
                .await
                .unwrap();
            let mut values = rows
                .iter()
                .flat_map(|row| (0..row.len()).map(move |column| (row, column)));
            let holds = values.any(|(row, column)| {
                let number = row
                    .try_get::<i64, _>(column)
                    .map(|number| number.to_string());
                number
                    .or_else(|_| row.try_get::<String, _>(column))
                    .is_ok_and(|value| value.contains(text))
            });
            holding.extend(holds.then_some(table));
        }
        holding.sort();
        holding
    }

    /// Oldest first.
    pub async fn ledger(&self) -> Vec<LedgerRow> {
        let mut db = self.store.read().await.unwrap();
        let rows = db.list(sql!("SELECT * FROM ledger ORDER BY id"), |row| {
            let server = Some(row.get::<ServerId>("pool")?).filter(|server| server.0 != 0);
            Ok(LedgerRow {
                game: row.get("match_id")?,
                pool: RatingPool {
                    server,
                    variant: row.stored("variant")?,
                },
                player: row.get("player_id")?,
                result: [GameResult::Loss, GameResult::Draw, GameResult::Win]
                    [row.get::<i64>("half_points")? as usize],
                before: row.get("rating_before")?,
                after: row.get("rating")?,
                at: row.get("played_at")?,
            })
        });
        rows.await.unwrap()
    }

    pub async fn damage_turn(&self, id: MatchId, number: usize) {
        self.execute(format!(
            "UPDATE turns SET notation = 'z9?' WHERE match_id = {id} AND number = {number}"
        ))
        .await;
    }

    /// From now on, storing a turn on PostgreSQL ends as it does when the connection breaks.
    pub async fn break_the_connection_at_each_turn(&self) {
        let function = "CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE connection_failure; END'";
        self.execute(function.into()).await;
        self.execute(
            "CREATE TRIGGER hang_up BEFORE INSERT ON turns EXECUTE FUNCTION hang_up()".into(),
        )
        .await;
    }
}
