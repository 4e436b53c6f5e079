//! Clears SQLite's files of what has been deleted. `secure_delete` overwrites a row where it
//! stands, but older versions of it stay in the log, and now and then in a page that it has left.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use sqlx::Executor;

use super::kept_copies;
use crate::store::db::{Result, Store, StoreError};

/// Nobody can write while a checkpoint waits for readers, so it does not wait long.
const SHORT_WAIT: &str = "PRAGMA busy_timeout = 100";
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// Emptying a table overwrites all of its pages. Foreign keys are off, as every row comes back.
/// `user_version` is 1 from an erasure until this.
const REWRITE_NAMES: &str = "
    PRAGMA foreign_keys = OFF;
    PRAGMA temp_store = MEMORY;
    BEGIN IMMEDIATE;
    CREATE TEMP TABLE kept_players AS SELECT * FROM players;
    CREATE TEMP TABLE kept_nicknames AS SELECT * FROM nicknames;
    DELETE FROM players;
    DELETE FROM nicknames;
    INSERT INTO players SELECT * FROM kept_players;
    INSERT INTO nicknames SELECT * FROM kept_nicknames;
    PRAGMA user_version = 0;
    COMMIT";

impl Store {
    /// Removes old copies of a SQLite database, and what is left of erased names in its own files.
    pub async fn clear_leftovers(&self) -> Result<()> {
        let Some(file) = &self.file else {
            return Ok(());
        };
        kept_copies::tidy(file);
        if !self.has_uncleared_erasure().await? {
            return Ok(());
        }

        let mut writer = self.disposable_writer().await?;
        writer.execute(REWRITE_NAMES).await?;
        drop(writer);
        self.empty_log().await;
        Ok(())
    }

    async fn has_uncleared_erasure(&self) -> Result<bool> {
        let query = sql!("SELECT 1 FROM pragma_user_version WHERE user_version <> 0");
        self.read().await?.exists(query).await
    }

    /// Folds SQLite's log into the database, and empties it. If a long reader such as a backup
    /// still needs the log, that is done in the background once it has finished.
    pub async fn empty_log(&self) {
        if self.file.is_none() || self.try_to_empty_log().await.is_ok() {
            return;
        }
        let store = self.clone();
        tokio::spawn(async move {
            let pauses = ExponentialBuilder::new()
                .with_max_delay(LONGEST_PAUSE)
                .without_max_times();
            let emptied = (|| store.try_to_empty_log())
                .retry(pauses)
                .when(|error| matches!(error, StoreError::InUse));
            if let Err(fault) = emptied.await {
                tracing::error!(%fault, "the database's log could not be emptied");
            }
        });
    }

    async fn try_to_empty_log(&self) -> Result<()> {
        let mut writer = self.disposable_writer().await?;
        writer.execute(SHORT_WAIT).await?;
        let query = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let blocked: i64 = query.fetch_one(&mut *writer).await?;
        if blocked == 0 {
            Ok(())
        } else {
            Err(StoreError::InUse)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{
        model::PlayerId,
        store::db::{Location, with_suffix},
    };

    /// Without `secure_delete` a name always stays in its page, as it otherwise seldom does.
    const LEAVE_NAMES_BEHIND: &str = "
        PRAGMA secure_delete = OFF;
        INSERT INTO servers (id, guild_id, shard_key, always_threads, channels)
        VALUES (1, 1, 0, 0, '');
        INSERT INTO players (id, user_id, name, account)
        VALUES (1, 10, 'Zoelina', 'an account with a long name'), (2, 20, 'Bo', 'bo');
        INSERT INTO nicknames VALUES (1, 1, 'Zozo'), (2, 1, 'Bobo');
        UPDATE players SET user_id = NULL, name = NULL, account = NULL WHERE id = 1;
        DELETE FROM nicknames WHERE player_id = 1";

    #[tokio::test]
    async fn names_left_in_pages_and_old_copies_go_and_every_row_stays() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("test.db");
        let location = Location::sqlite_file(&file).unwrap();
        let store = Store::open(&location).await.unwrap();
        store.clear_leftovers().await.unwrap();
        let mut writer = store.disposable_writer().await.unwrap();
        writer.execute(LEAVE_NAMES_BEHIND).await.unwrap();
        drop(writer);
        store.empty_log().await;

        let copy = with_suffix(&file, ".replaced-1");
        let long_ago = std::time::UNIX_EPOCH;
        let created = fs::File::create(&copy).unwrap();
        created.set_modified(long_ago).unwrap();
        let names_left = || {
            let mut bytes = fs::read(&file).unwrap();
            bytes.extend(fs::read(with_suffix(&file, "-wal")).unwrap_or_default());
            ["Zoelina", "Zozo"].map(|name| String::from_utf8_lossy(&bytes).contains(name))
        };
        store.clear_leftovers().await.unwrap();
        assert_eq!(names_left(), [true, true], "nobody is known to be erased");

        let mut tx = store.write().await.unwrap();
        tx.erase_player(PlayerId(3)).await.unwrap();
        tx.commit().await.unwrap();
        store.clear_leftovers().await.unwrap();

        assert_eq!(names_left(), [false, false]);
        assert!(!copy.exists());
        let mut tx = store.write().await.unwrap();
        let query = sqlx::query_as(
            "SELECT COUNT(*), MAX(name), MAX(nickname), (SELECT * FROM pragma_foreign_keys)
             FROM players LEFT JOIN nicknames ON player_id = id",
        );
        let kept: (i64, String, String, i64) = query.fetch_one(tx.connection()).await.unwrap();
        assert_eq!(kept, (2, "Bo".into(), "Bobo".into(), 1));
    }
}
