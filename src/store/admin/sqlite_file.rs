//! What is done to a SQLite file as a whole: checking it, copying it, and keeping its id counters.

use std::{fs::File, path::Path};

use sqlx::{AnyConnection, Executor};
use tempfile::NamedTempFile;

use crate::store::db::{Location, OpenMode, Result, StoreError};

/// Each table's name, with the last id that it gave out.
pub type IdCounters = Vec<(String, i64)>;

/// The ends of the names of the files that SQLite keeps beside a database.
pub const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];

const DRAFT_PREFIX: &str = "fanorona-unfinished-";
const DRAFT_RANDOM_LENGTH: usize = 6;

pub fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// An empty, private file that can later take the name of `file` in one step.
pub fn draft_of(file: &Path) -> Result<NamedTempFile> {
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .rand_bytes(DRAFT_RANDOM_LENGTH)
        .tempfile_in(folder_of(file))?;
    Ok(draft)
}

pub fn is_draft(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.strip_prefix(DRAFT_PREFIX).is_some_and(|random| {
        random.len() == DRAFT_RANDOM_LENGTH && random.chars().all(|c| c.is_ascii_alphanumeric())
    })
}

/// Gives a draft its name once it is on the disk. It never overwrites another file.
pub fn publish(draft: NamedTempFile, name: &Path) -> Result<()> {
    draft.as_file().sync_all()?;
    draft.persist_noclobber(name).map_err(|error| error.error)?;
    sync_folder_of(name)
}

/// Makes changes of name durable. Windows cannot open a folder, and does not need to.
pub fn sync_folder_of(file: &Path) -> Result<()> {
    if cfg!(unix) {
        File::open(folder_of(file))?.sync_all()?;
    }
    Ok(())
}

/// Reads every page, and compares each index with its table.
pub async fn check_integrity(connection: &mut AnyConnection, file: &Path) -> Result<()> {
    let report: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
        .fetch_one(&mut *connection)
        .await?;
    if report != "ok" {
        let problem = report.lines().last().unwrap_or_default();
        return Err(StoreError::Damaged(problem.to_owned()));
    }

    // SQLite reads the missing end of a page as zeros, so its own check can miss a cut file.
    let page_size: i64 = sqlx::query_scalar("PRAGMA page_size")
        .fetch_one(connection)
        .await?;
    if !file.metadata()?.len().is_multiple_of(page_size as u64) {
        return Err(StoreError::Damaged(
            "it ends in the middle of a page".into(),
        ));
    }
    Ok(())
}

/// Copies the database as it is at one moment, with what its log holds, to a draft of `name`. Then
/// checks the copy.
pub async fn snapshot(connection: &mut AnyConnection, name: &Path) -> Result<NamedTempFile> {
    let draft = draft_of(name)?;
    let path = std::path::absolute(draft.path())?;
    let Some(path_text) = path.to_str() else {
        return Err(StoreError::Unsuitable(
            "the copy's path is not valid Unicode",
        ));
    };
    sql!("VACUUM INTO $1", path_text)
        .execute(connection)
        .await?;

    let check = async |copy: &mut AnyConnection| check_integrity(copy, &path).await;
    Location::sqlite_file(&path)?
        .with_connection(OpenMode::Read, check)
        .await?;
    Ok(draft)
}

/// Shuts out every other connection until this one closes. Unlike a `UseLock`, it also notices
/// programs that take none, such as version 1.0.
pub async fn lock_exclusively(connection: &mut AnyConnection) -> Result<()> {
    let statements = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
    match connection.execute(statements).await {
        Ok(_) => Ok(()),
        Err(error) if StoreError::is_busy(&error) => Err(StoreError::InUse),
        Err(error) => Err(error.into()),
    }
}

pub async fn counters(connection: &mut AnyConnection) -> Result<IdCounters> {
    let query = sqlx::query_as("SELECT name, MAX(seq) FROM sqlite_sequence GROUP BY name");
    Ok(query.fetch_all(connection).await?)
}

/// Sees that no id up to these is given out again, even by a table that a later migration makes.
pub async fn raise_counters(connection: &mut AnyConnection, counters: &IdCounters) -> Result<()> {
    for (table, last_id) in counters {
        let raise = sql!(
            "UPDATE sqlite_sequence SET seq = MAX(seq, $2) WHERE name = $1",
            table,
            last_id
        );
        let raised = raise.execute(&mut *connection).await?;
        if raised.rows_affected() == 0 {
            let insert = sql!(
                "INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)",
                table,
                last_id
            );
            insert.execute(&mut *connection).await?;
        }
    }
    Ok(())
}
