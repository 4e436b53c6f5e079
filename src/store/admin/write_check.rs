//! Finds out whether the bot could write to a database, and changes nothing.

use sqlx::{AnyConnection, Connection, Executor};

use crate::store::db::{Location, OpenMode, Result, StoreError};

/// Every start needs the right to create a table, as the migrator asks for its own.
const TRIAL_WRITE: &str = "CREATE TABLE fanorona_write_check (id BIGINT)";

/// Our tables are those with the schema and the owner of the migrator's. Each right is asked by
/// itself, because a list of them would mean any one.
const TABLE_WITHOUT_RIGHTS: &str = "
    SELECT 1 FROM pg_class ours
    JOIN pg_class migrations USING (relnamespace, relowner)
    CROSS JOIN unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS wanted
    WHERE migrations.oid = to_regclass('_sqlx_migrations') AND ours.relkind = 'r'
      AND NOT has_table_privilege(ours.oid, wanted)
    LIMIT 1";

impl Location {
    /// Tries a write, and takes it back. For a SQLite file that is still to be made, it tries the
    /// folder.
    pub async fn check_writable(&self) -> Result<()> {
        if let Some(file) = self.missing_file()
            && let Some(folder) = file.parent()
        {
            tempfile::tempfile_in(folder)?;
            return Ok(());
        }

        let check = async |connection: &mut AnyConnection| {
            let mut transaction = if self.is_postgres() {
                connection.begin().await?
            } else {
                // Only this kind of transaction waits its turn behind a running bot.
                connection.begin_with("BEGIN IMMEDIATE").await?
            };
            transaction.execute(TRIAL_WRITE).await?;
            transaction.rollback().await?;
            if self.is_postgres() {
                check_table_rights(connection).await?;
            }
            Ok(())
        };
        self.with_connection(OpenMode::Write, check).await
    }
}

async fn check_table_rights(connection: &mut AnyConnection) -> Result<()> {
    match sql!(TABLE_WITHOUT_RIGHTS)
        .fetch_optional(connection)
        .await?
    {
        Some(_) => Err(StoreError::Unsuitable(
            "its user lacks SELECT, INSERT, UPDATE or DELETE on some of the bot's tables",
        )),
        None => Ok(()),
    }
}
