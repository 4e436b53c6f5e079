//! What is done to a SQLite file as a whole: checking it, copying it, and keeping its id counters.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use sqlx::{AnyConnection, Executor};
use tempfile::NamedTempFile;

use crate::store::{Location, Result, StoreError, db::Access};

/// The last id that each table gave out.
pub type Counters = Vec<(String, i64)>;

/// `file` with `ending` added to its name.
pub fn beside(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// The first of `FILE.purpose-1`, `FILE.purpose-2` and so on that is free, with its log.
pub fn unused_name(file: &Path, purpose: &str) -> PathBuf {
    let mut names = (1..=u32::MAX).map(|number| beside(file, &format!(".{purpose}-{number}")));
    names
        .find(|name| !name.exists() && !beside(name, "-wal").exists())
        .unwrap_or_default()
}

fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| folder != &Path::new(""))
        .unwrap_or(Path::new("."))
}

/// An empty file that can later take the name of `file` in one step.
pub fn draft_of(file: &Path) -> Result<NamedTempFile> {
    Ok(tempfile::Builder::new()
        .prefix("fanorona-unfinished-")
        .tempfile_in(folder_of(file))?)
}

/// Gives a draft its name once it is on the disk, and never over another file.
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
pub async fn check(connection: &mut AnyConnection, file: &Path) -> Result<()> {
    let finding: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
        .fetch_one(&mut *connection)
        .await?;
    if finding != "ok" {
        return Err(StoreError::Damaged(
            finding.lines().last().unwrap_or_default().to_owned(),
        ));
    }
    // SQLite reads the missing end of a page as zeros.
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

/// A checked copy of one moment, with what the log holds, as a draft of `name`.
pub async fn snapshot(connection: &mut AnyConnection, name: &Path) -> Result<NamedTempFile> {
    let draft = draft_of(name)?;
    let path = std::path::absolute(draft.path())?;
    let text = path.to_str().ok_or(StoreError::Unsuitable(
        "the copy's path is not valid Unicode",
    ))?;
    sql!("VACUUM INTO $1", text).execute(connection).await?;
    Location::sqlite_file(&path)?
        .visit(Access::Read, async |copy| check(copy, &path).await)
        .await?;
    Ok(draft)
}

/// Shuts out every other connection until this one closes. It also finds those that hold no `UseLock`, such as
/// version 1.0's.
pub async fn monopolize(connection: &mut AnyConnection) -> Result<()> {
    match connection
        .execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        .await
    {
        Err(error) if StoreError::is_busy(&error) => Err(StoreError::InUse),
        done => Ok(done.map(drop)?),
    }
}

pub async fn counters(connection: &mut AnyConnection) -> Result<Counters> {
    Ok(
        sqlx::query_as("SELECT name, MAX(seq) FROM sqlite_sequence GROUP BY name")
            .fetch_all(connection)
            .await?,
    )
}

/// No id up to these will be given out again, even by a table that a later migration makes.
pub async fn raise_counters(connection: &mut AnyConnection, counters: &Counters) -> Result<()> {
    for (table, last) in counters {
        let raise = "UPDATE sqlite_sequence SET seq = MAX(seq, $2) WHERE name = $1";
        if sql!(raise, table, last)
            .execute(&mut *connection)
            .await?
            .rows_affected()
            == 0
        {
            sql!(
                "INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)",
                table,
                last
            )
            .execute(&mut *connection)
            .await?;
        }
    }
    Ok(())
}
