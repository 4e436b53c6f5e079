//! Brings a database up to date, wholly or not at all.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{AnyConnection, Connection, Executor, migrate::Migrator};
use tokio::time::{Instant, sleep};

use super::{
    sqlite_file::{self, Counters},
    use_lock::UseLock,
};
use crate::store::{
    Location, Result, Schema, StoreError,
    db::{Access, Dialect},
};

/// How long an upgrade waits for others to leave the file.
const PATIENCE: Duration = Duration::from_secs(5);

/// A database that is ready for use.
#[derive(Default)]
pub struct Prepared {
    _lock: Option<UseLock>,
    /// Where the SQLite file was copied before this process upgraded it.
    pub earlier_copy: Option<PathBuf>,
}

pub async fn prepare(
    location: &Location,
    access: Access,
    migrations: &Migrator,
) -> Result<Prepared> {
    let Some(file) = location.file() else {
        // The migrator takes a lock of PostgreSQL's, so processes that start together take turns.
        let migrate = async |connection: &mut AnyConnection| {
            Schema::read(connection, Dialect::Postgres, migrations)
                .await?
                .usable()?;
            Ok(migrations.run(connection).await?)
        };
        return location
            .visit(access, migrate)
            .await
            .map(|()| Prepared::default());
    };
    let (mut earlier_copy, give_up) = (None, Instant::now() + PATIENCE);
    // Of processes that start together one gets the lock alone, and the others then find the work done.
    loop {
        let shared = UseLock::shared(&file).await?;
        if location
            .visit(access, async |connection| {
                is_ready(connection, migrations).await
            })
            .await?
        {
            return Ok(Prepared {
                _lock: Some(shared),
                earlier_copy,
            });
        }
        drop(shared);
        if let Some(_alone) = UseLock::alone(&file)? {
            let upgraded = location.visit(access, async |connection| {
                upgrade(connection, &file, migrations).await
            });
            earlier_copy = upgraded.await?;
        } else if Instant::now() < give_up {
            sleep(Duration::from_millis(fastrand::u64(5..50))).await;
        } else {
            return Err(StoreError::InUse);
        }
    }
}

async fn is_ready(connection: &mut AnyConnection, migrations: &Migrator) -> Result<bool> {
    let schema = Schema::read(connection, Dialect::Sqlite, migrations)
        .await?
        .usable()?;
    let journal: String = sqlx::query_scalar("PRAGMA journal_mode")
        .fetch_one(connection)
        .await?;
    Ok(schema == Schema::Current && journal == "wal")
}

/// Returns where the file was copied, if it had anything to lose.
async fn upgrade(
    connection: &mut AnyConnection,
    file: &Path,
    migrations: &Migrator,
) -> Result<Option<PathBuf>> {
    let schema = Schema::read(connection, Dialect::Sqlite, migrations)
        .await?
        .usable()?;
    let journal: String = sqlx::query_scalar("PRAGMA journal_mode = WAL")
        .fetch_one(&mut *connection)
        .await?;
    if journal != "wal" {
        return Err(StoreError::Unsuitable(
            "SQLite cannot keep a write-ahead log there; use a local disk",
        ));
    }
    if !matches!(schema, Schema::Older(_)) {
        return migrate(connection, migrations, &Counters::new())
            .await
            .map(|()| None);
    }
    sqlite_file::monopolize(connection).await?;
    let copy = sqlite_file::unused_name(file, "before-upgrade");
    sqlite_file::publish(sqlite_file::snapshot(connection, &copy).await?, &copy)?;
    let counters = sqlite_file::counters(connection).await?;
    let migrated = migrate(connection, migrations, &counters).await;
    if matches!(
        migrated,
        Err(StoreError::Migration(_) | StoreError::Orphans)
    ) {
        // Nothing was committed, and a service that restarts for ever must not fill the disk with copies.
        fs::remove_file(&copy)?;
    }
    migrated.map(|()| Some(copy))
}

/// One transaction holds every migration and the check. Foreign keys are off, as dropping a table to rebuild it
/// would empty its children. A rebuild also forgets the table's counter, so `counters` are put back.
async fn migrate(
    connection: &mut AnyConnection,
    migrations: &Migrator,
    counters: &Counters,
) -> Result<()> {
    connection
        .execute("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON")
        .await?;
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    // Those that an edit by hand left are not the migration's fault.
    let orphans = count_orphans(&mut transaction).await?;
    migrations.run(&mut *transaction).await?;
    if count_orphans(&mut transaction).await? > orphans {
        return Err(StoreError::Orphans);
    }
    sqlite_file::raise_counters(&mut transaction, counters).await?;
    Ok(transaction.commit().await?)
}

async fn count_orphans(connection: &mut AnyConnection) -> Result<i64> {
    Ok(
        sqlx::query_scalar("SELECT COUNT(*) FROM pragma_foreign_key_check")
            .fetch_one(connection)
            .await?,
    )
}

#[cfg(test)]
mod tests {
    use sqlx::{
        AssertSqlSafe, SqlSafeStr,
        migrate::{Migration, MigrationType},
    };
    use tempfile::TempDir;

    use super::*;
    use crate::store::db::schema;

    const REBUILD: &str = "
        CREATE TABLE rebuilt (id INTEGER PRIMARY KEY AUTOINCREMENT, variant TEXT NOT NULL);
        INSERT INTO rebuilt SELECT id, variant FROM matches WHERE {kept};
        DROP TABLE matches;
        ALTER TABLE rebuilt RENAME TO matches;";
    const TURNS: &str = "SELECT COUNT(*) FROM turns";
    const FORMAT: &str = "SELECT MAX(version) FROM _sqlx_migrations";

    fn released() -> (TempDir, Location) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("fanorona.db");
        fs::write(
            &file,
            include_bytes!("../../../tests/format/v1/fanorona.db"),
        )
        .unwrap();
        (folder, Location::sqlite_file(&file).unwrap())
    }

    fn rebuilding(kept: &str) -> Migrator {
        let text = AssertSqlSafe(REBUILD.replace("{kept}", kept)).into_sql_str();
        let first = schema::migrations(Dialect::Sqlite)
            .iter()
            .next()
            .unwrap()
            .clone();
        Migrator::with_migrations(vec![
            first,
            Migration::new(2, "rebuild".into(), MigrationType::Simple, text, false),
        ])
    }

    async fn number(location: &Location, query: &'static str) -> i64 {
        let read = async |connection: &mut AnyConnection| {
            Ok(sqlx::query_scalar(query).fetch_one(connection).await?)
        };
        location.visit(Access::Write, read).await.unwrap()
    }

    fn copies(folder: &TempDir) -> usize {
        let names = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        names
            .filter(|name| name.to_string_lossy().contains("before-upgrade"))
            .count()
    }

    #[tokio::test]
    async fn a_rebuild_keeps_turns_and_counters_and_a_copy_with_the_log() {
        let ((_folder, original), (folder, crashed)) = (released(), released());
        let file = crashed.file().unwrap();
        let crash = async |connection: &mut AnyConnection| {
            connection.execute("PRAGMA journal_mode = WAL").await?;
            connection
                .execute("UPDATE sqlite_sequence SET seq = 77 WHERE name = 'matches'")
                .await?;
            for ending in ["", "-wal"] {
                fs::copy(
                    sqlite_file::beside(&original.file().unwrap(), ending),
                    sqlite_file::beside(&file, ending),
                )?;
            }
            Ok(())
        };
        original.visit(Access::Write, crash).await.unwrap();
        let earlier = folder.path().join("fanorona.db.before-upgrade-1");
        fs::write(&earlier, "an earlier copy").unwrap();

        let prepared = prepare(&crashed, Access::Write, &rebuilding("true"))
            .await
            .unwrap();
        let copy = Location::sqlite_file(&prepared.earlier_copy.unwrap()).unwrap();
        let turns = number(&original, TURNS).await;
        assert!(turns > 0);
        for (location, format) in [(&crashed, 2), (&copy, 1)] {
            assert_eq!(
                (
                    number(location, TURNS).await,
                    number(location, FORMAT).await
                ),
                (turns, format)
            );
            assert_eq!(
                number(
                    location,
                    "SELECT seq FROM sqlite_sequence WHERE name = 'matches'"
                )
                .await,
                77
            );
        }
        assert_eq!(fs::read_to_string(earlier).unwrap(), "an earlier copy");
    }

    #[tokio::test]
    async fn a_migration_that_fails_or_orphans_rows_changes_nothing() {
        let (folder, location) = released();
        let orphaning = prepare(&location, Access::Write, &rebuilding("id > 1")).await;
        assert!(matches!(orphaning, Err(StoreError::Orphans)));
        let failing = prepare(
            &location,
            Access::Write,
            &rebuilding("true; DROP TABLE turns; nonsense"),
        )
        .await;
        assert!(matches!(failing, Err(StoreError::Migration(_))));
        assert_eq!((number(&location, FORMAT).await, copies(&folder)), (1, 0));
        let first_game =
            "SELECT COUNT(*) FROM matches JOIN turns ON match_id = id WHERE id = 1 AND rated = 1";
        assert!(number(&location, first_game).await > 0);
    }

    #[tokio::test]
    async fn of_several_that_start_together_one_upgrades() {
        let ((folder, old), migrations) = (released(), rebuilding("true"));
        let new = Location::sqlite_file(&folder.path().join("new.db")).unwrap();
        for (location, upgrades) in [(old, 1), (new, 0)] {
            let starts = (0..4).map(|_| prepare(&location, Access::Create, &migrations));
            let started = futures_util::future::try_join_all(starts).await.unwrap();
            assert_eq!(
                started
                    .iter()
                    .filter(|prepared| prepared.earlier_copy.is_some())
                    .count(),
                upgrades
            );
            assert_eq!((number(&location, FORMAT).await, copies(&folder)), (2, 1));
        }
    }

    #[tokio::test]
    async fn a_file_is_not_upgraded_under_a_bot_that_holds_no_lock() {
        let (folder, location) = released();
        let old_bot = async |connection: &mut AnyConnection| {
            connection
                .execute("PRAGMA journal_mode = WAL; SELECT COUNT(*) FROM turns")
                .await?;
            prepare(&location, Access::Write, &rebuilding("true")).await
        };
        assert!(matches!(
            location.visit(Access::Write, old_bot).await,
            Err(StoreError::InUse)
        ));
        assert_eq!((number(&location, FORMAT).await, copies(&folder)), (1, 0));
    }
}
