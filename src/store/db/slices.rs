//! Long work is done in short transactions, so that no turn waits long for SQLite's writer or for
//! the ratings' lock.

use sqlx::AssertSqlSafe;
use tokio::time::{Instant, sleep};

use super::{Result, Session, Store, comma_separated, scalar};

const KEYS_PER_SLICE: usize = 100;

impl Session {
    /// Commits, and then rests for as long as the slice has taken. Without the rest, a writer in
    /// another process would seldom find SQLite free.
    pub async fn commit_slice(self, began: Instant) -> Result<()> {
        self.commit().await?;
        sleep(began.elapsed()).await;
        Ok(())
    }

    /// Runs a statement that names its rows in its text, and so will not recur.
    pub(in crate::store) async fn run_unprepared(&mut self, statement: String) -> Result<()> {
        self.run(sql!(AssertSqlSafe(statement)).persistent(false))
            .await
    }
}

impl Store {
    /// Deletes the rows that meet the condition, a slice at a time. `key` is a column of integers
    /// that an index begins with, so that only a reader has to search the table.
    pub(in crate::store) async fn sweep(
        &self,
        table: &str,
        key: &str,
        condition: &str,
    ) -> Result<()> {
        for statement in self.plan_sweep(table, key, condition).await? {
            let began = Instant::now();
            let mut tx = self.write().await?;
            tx.run_unprepared(statement).await?;
            tx.commit_slice(began).await?;
        }
        Ok(())
    }

    /// Does the same to a table that the ratings' lock guards.
    pub(in crate::store) async fn sweep_ratings(
        &self,
        table: &str,
        key: &str,
        condition: &str,
    ) -> Result<()> {
        for statement in self.plan_sweep(table, key, condition).await? {
            let began = Instant::now();
            let mut tx = self.write().await?;
            tx.lock_ratings().await?;
            tx.run_unprepared(statement).await?;
            tx.commit_slice(began).await?;
        }
        Ok(())
    }

    /// A statement for each slice. It tests the condition again, as a row may change meanwhile.
    async fn plan_sweep(&self, table: &str, key: &str, condition: &str) -> Result<Vec<String>> {
        let text = format!("SELECT DISTINCT {key} FROM {table} WHERE {condition} ORDER BY {key}");
        let query = sql!(AssertSqlSafe(text)).persistent(false);
        let keys: Vec<i64> = self.read().await?.list(query, scalar).await?;
        let delete = |keys: &[i64]| {
            let keys = comma_separated(keys);
            format!("DELETE FROM {table} WHERE {key} IN ({keys}) AND ({condition})")
        };
        Ok(keys.chunks(KEYS_PER_SLICE).map(delete).collect())
    }
}
