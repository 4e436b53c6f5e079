//! Takes a SQLite database back to the format that it had before an upgrade.
//!
//! This holds from format 2 on, as the migrations since have only added tables, columns and indexes.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::store::db::Result;

/// What a database consists of.
pub struct Layout {
    last_migration: i64,
    /// For each part, the statement that removes it. An index comes before the columns that it uses.
    removals: Vec<String>,
}

impl Layout {
    pub async fn read(connection: &mut AnyConnection) -> Result<Self> {
        let last_migration = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations")
            .fetch_one(&mut *connection)
            .await?;
        let removals = sqlx::query_scalar(
            "SELECT removal FROM (
                 SELECT 1 AS step, 'DROP INDEX ' || name AS removal FROM sqlite_schema
                 WHERE type = 'index' AND sql IS NOT NULL
                 UNION ALL
                 SELECT 2, 'DROP TABLE ' || name FROM sqlite_schema WHERE type = 'table'
                 UNION ALL
                 SELECT 3, 'ALTER TABLE ' || t.name || ' DROP COLUMN ' || c.name
                 FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
             ) ORDER BY step",
        );
        Ok(Self {
            last_migration,
            removals: removals.fetch_all(connection).await?,
        })
    }

    /// Removes every part that has been added since this was read.
    pub async fn go_back(&self, connection: &mut AnyConnection) -> Result<()> {
        let mut transaction = connection.begin().await?;
        // A table takes its columns with it, so the parts are read anew after each removal.
        while let Some(removal) = self.next_removal(&mut transaction).await? {
            let remove = sqlx::query(AssertSqlSafe(removal));
            remove.execute(&mut *transaction).await?;
        }
        let forget_later = sql!(
            "DELETE FROM _sqlx_migrations WHERE version > $1",
            self.last_migration
        );
        forget_later.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    async fn next_removal(&self, connection: &mut AnyConnection) -> Result<Option<String>> {
        let mut removals = Self::read(connection).await?.removals.into_iter();
        Ok(removals.find(|removal| !self.removals.contains(removal)))
    }
}
