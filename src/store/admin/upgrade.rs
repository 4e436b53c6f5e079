//! Brings a database up to date, wholly or not at all.

use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{AnyConnection, Connection, Executor, migrate::Migrator};
use tokio::time::{Instant, sleep};

use super::{
    kept_copies,
    sqlite_file::{self, COMPANIONS, IdCounters},
};
use crate::store::db::{
    Dialect, Location, OpenMode, Prepared, Result, Schema, StoreError, UseLock, make_private,
    with_suffix,
};

/// How long an upgrade waits for others to leave the file.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
/// The pause between tries is random, so that processes that start together fall out of step.
const RETRY_MILLIS: Range<u64> = 5..50;

/// Makes the database ready for use. Several processes may call this at once.
pub async fn prepare(
    location: &Location,
    mode: OpenMode,
    migrations: &Migrator,
) -> Result<Prepared> {
    match location.sqlite_path() {
        Some(file) => prepare_sqlite(location, &file, mode, migrations).await,
        None => prepare_postgres(location, mode, migrations).await,
    }
}

/// The migrator takes a lock of PostgreSQL's, so processes that start together take turns.
async fn prepare_postgres(
    location: &Location,
    mode: OpenMode,
    migrations: &Migrator,
) -> Result<Prepared> {
    let migrate = async |connection: &mut AnyConnection| {
        Schema::read(connection, Dialect::Postgres, migrations)
            .await?
            .usable()?;
        Ok(migrations.run(connection).await?)
    };
    location.with_connection(mode, migrate).await?;
    Ok(Prepared::default())
}

/// Of processes that start together, one gets the lock alone and upgrades the file. The others then
/// find the work done.
async fn prepare_sqlite(
    location: &Location,
    file: &Path,
    mode: OpenMode,
    migrations: &Migrator,
) -> Result<Prepared> {
    let deadline = Instant::now() + LOCK_TIMEOUT;
    let mut earlier_copy = None;
    loop {
        let shared = UseLock::shared(file).await?;
        let check = async |connection: &mut AnyConnection| is_ready(connection, migrations).await;
        if location.with_connection(mode, check).await? {
            make_files_private(file);
            kept_copies::tidy(file);
            return Ok(Prepared::new(shared, earlier_copy));
        }
        drop(shared);

        if let Some(_exclusive) = UseLock::try_exclusive(file)? {
            let work =
                async |connection: &mut AnyConnection| upgrade(connection, file, migrations).await;
            earlier_copy = location.with_connection(mode, work).await?;
        } else if Instant::now() < deadline {
            sleep(Duration::from_millis(fastrand::u64(RETRY_MILLIS))).await;
        } else {
            return Err(StoreError::InUse);
        }
    }
}

/// Earlier versions let everyone read them. SQLite gives each new companion the database's mode.
fn make_files_private(file: &Path) {
    make_private(file);
    for suffix in COMPANIONS {
        make_private(&with_suffix(file, suffix));
    }
}

async fn is_ready(connection: &mut AnyConnection, migrations: &Migrator) -> Result<bool> {
    let schema = Schema::read(connection, Dialect::Sqlite, migrations)
        .await?
        .usable()?;
    let journal_mode: String = sqlx::query_scalar("PRAGMA journal_mode")
        .fetch_one(connection)
        .await?;
    Ok(schema == Schema::Current && journal_mode == "wal")
}

/// Returns where the file was copied first, if it had anything to lose.
async fn upgrade(
    connection: &mut AnyConnection,
    file: &Path,
    migrations: &Migrator,
) -> Result<Option<PathBuf>> {
    let schema = Schema::read(connection, Dialect::Sqlite, migrations)
        .await?
        .usable()?;
    let journal_mode: String = sqlx::query_scalar("PRAGMA journal_mode = WAL")
        .fetch_one(&mut *connection)
        .await?;
    if journal_mode != "wal" {
        return Err(StoreError::Unsuitable(
            "SQLite cannot keep a write-ahead log there; use a local disk",
        ));
    }
    if !matches!(schema, Schema::Older(_)) {
        migrate(connection, migrations, &IdCounters::new()).await?;
        return Ok(None);
    }

    sqlite_file::lock_exclusively(connection).await?;
    let copy = kept_copies::unused_name(file, kept_copies::BEFORE_UPGRADE)?;
    let draft = sqlite_file::snapshot(connection, &copy).await?;
    sqlite_file::publish(draft, &copy)?;

    let counters = sqlite_file::counters(connection).await?;
    match migrate(connection, migrations, &counters).await {
        Ok(()) => Ok(Some(copy)),
        Err(error @ (StoreError::Migration(_) | StoreError::Orphans)) => {
            // Nothing was committed, and a service that restarts for ever must not fill the disk
            // with copies.
            fs::remove_file(&copy)?;
            Err(error)
        }
        Err(error) => Err(error),
    }
}

/// Runs every migration in one transaction, and commits only if they orphan no rows.
///
/// Foreign keys are off, as dropping a table to rebuild it would empty its children. A rebuild also
/// forgets the table's counter, so `counters` are put back.
pub async fn migrate(
    connection: &mut AnyConnection,
    migrations: &Migrator,
    counters: &IdCounters,
) -> Result<()> {
    connection
        .execute("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON")
        .await?;
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;

    // Orphans that an edit by hand left behind are not the migration's fault.
    let orphans_before = count_orphans(&mut transaction).await?;
    migrations.run(&mut *transaction).await?;
    if count_orphans(&mut transaction).await? > orphans_before {
        return Err(StoreError::Orphans);
    }

    sqlite_file::raise_counters(&mut transaction, counters).await?;
    Ok(transaction.commit().await?)
}

/// Counts the rows whose foreign key refers to nothing.
async fn count_orphans(connection: &mut AnyConnection) -> Result<i64> {
    let query = sqlx::query_scalar("SELECT COUNT(*) FROM pragma_foreign_key_check");
    Ok(query.fetch_one(connection).await?)
}

#[cfg(test)]
mod tests {
    use sqlx::{
        AssertSqlSafe, SqlSafeStr,
        migrate::{Migration, MigrationType},
    };
    use tempfile::TempDir;

    use super::*;
    use crate::store::db::migrations;

    const COUNT_TURNS: &str = "SELECT COUNT(*) FROM turns";
    const FORMAT: &str = "SELECT MAX(version) FROM _sqlx_migrations";
    const LAST_MATCH_ID: &str = "SELECT seq FROM sqlite_sequence WHERE name = 'matches'";

    /// A database as the first release left it.
    fn first_release() -> (TempDir, Location) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("fanorona.db");
        let sample = include_bytes!("../../../tests/format/v1/fanorona.db");
        fs::write(&file, sample).unwrap();
        (folder, Location::sqlite_file(&file).unwrap())
    }

    /// The first migration, and one that rebuilds `matches` with the rows that meet `condition`.
    fn rebuilding(condition: &str) -> Migrator {
        let text = format!(
            "CREATE TABLE rebuilt (id INTEGER PRIMARY KEY AUTOINCREMENT, variant TEXT NOT NULL);
             INSERT INTO rebuilt SELECT id, variant FROM matches WHERE {condition};
             DROP TABLE matches;
             ALTER TABLE rebuilt RENAME TO matches;"
        );
        let text = AssertSqlSafe(text).into_sql_str();
        let first = migrations(Dialect::Sqlite).iter().next().unwrap();
        let second = Migration::new(2, "rebuild".into(), MigrationType::Simple, text, false);
        Migrator::with_migrations(vec![first.clone(), second])
    }

    async fn number(location: &Location, query: &'static str) -> i64 {
        let read = async |connection: &mut AnyConnection| {
            Ok(sqlx::query_scalar(query).fetch_one(connection).await?)
        };
        location
            .with_connection(OpenMode::Write, read)
            .await
            .unwrap()
    }

    fn count_copies(folder: &TempDir) -> usize {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
            .filter(|name| name.to_string_lossy().contains("before-upgrade"))
            .count()
    }

    #[tokio::test]
    async fn a_rebuild_keeps_turns_and_counters_and_a_copy_with_the_log() {
        let (_original_folder, original) = first_release();
        let (folder, crashed) = first_release();
        let original_file = original.sqlite_path().unwrap();
        let crashed_file = crashed.sqlite_path().unwrap();
        // Files that are copied while a connection is open look as they would after a crash.
        let crash = async |connection: &mut AnyConnection| {
            connection.execute("PRAGMA journal_mode = WAL").await?;
            connection
                .execute("UPDATE sqlite_sequence SET seq = 77 WHERE name = 'matches'")
                .await?;
            for suffix in ["", "-wal"] {
                fs::copy(
                    with_suffix(&original_file, suffix),
                    with_suffix(&crashed_file, suffix),
                )?;
            }
            Ok(())
        };
        original
            .with_connection(OpenMode::Write, crash)
            .await
            .unwrap();
        let earlier = folder.path().join("fanorona.db.before-upgrade-1");
        fs::write(&earlier, "an earlier copy").unwrap();

        let prepared = prepare(&crashed, OpenMode::Write, &rebuilding("true"))
            .await
            .unwrap();

        let copy = Location::sqlite_file(&prepared.earlier_copy.unwrap()).unwrap();
        let turns = number(&original, COUNT_TURNS).await;
        assert!(turns > 0);
        for (location, format) in [(&crashed, 2), (&copy, 1)] {
            assert_eq!(number(location, COUNT_TURNS).await, turns);
            assert_eq!(number(location, FORMAT).await, format);
            assert_eq!(number(location, LAST_MATCH_ID).await, 77);
        }
        assert_eq!(fs::read_to_string(earlier).unwrap(), "an earlier copy");
    }

    #[tokio::test]
    async fn a_migration_that_fails_or_orphans_rows_changes_nothing() {
        let (folder, location) = first_release();
        let orphaning = rebuilding("id > 1");
        let prepared = prepare(&location, OpenMode::Write, &orphaning).await;
        assert!(matches!(prepared, Err(StoreError::Orphans)));

        let failing = rebuilding("true; DROP TABLE turns; nonsense");
        let prepared = prepare(&location, OpenMode::Write, &failing).await;
        assert!(matches!(prepared, Err(StoreError::Migration(_))));

        assert_eq!(number(&location, FORMAT).await, 1);
        assert_eq!(count_copies(&folder), 0);
        let first_game =
            "SELECT COUNT(*) FROM matches JOIN turns ON match_id = id WHERE id = 1 AND rated = 1";
        assert!(number(&location, first_game).await > 0);
    }

    #[tokio::test]
    async fn of_several_that_start_together_one_upgrades() {
        let (folder, old) = first_release();
        let new = Location::sqlite_file(&folder.path().join("new.db")).unwrap();
        let migrations = rebuilding("true");
        for (location, expected_upgrades) in [(old, 1), (new, 0)] {
            let starts = (0..4).map(|_| prepare(&location, OpenMode::Create, &migrations));
            let started = futures_util::future::try_join_all(starts).await.unwrap();

            let upgrades = started
                .iter()
                .filter(|prepared| prepared.earlier_copy.is_some());
            assert_eq!(upgrades.count(), expected_upgrades);
            assert_eq!(number(&location, FORMAT).await, 2);
            assert_eq!(count_copies(&folder), 1);
        }
    }

    #[tokio::test]
    async fn a_file_is_not_upgraded_under_a_bot_that_holds_no_lock() {
        let (folder, location) = first_release();
        let old_bot = async |connection: &mut AnyConnection| {
            connection
                .execute("PRAGMA journal_mode = WAL; SELECT COUNT(*) FROM turns")
                .await?;
            prepare(&location, OpenMode::Write, &rebuilding("true")).await
        };
        let prepared = location.with_connection(OpenMode::Write, old_bot).await;

        assert!(matches!(prepared, Err(StoreError::InUse)));
        assert_eq!(number(&location, FORMAT).await, 1);
        assert_eq!(count_copies(&folder), 0);
    }
}
