//! Examining a database, backing it up and restoring it. None of these migrates it.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use sqlx::AnyConnection;
use tempfile::NamedTempFile;

use super::{
    sqlite_file::{self, Counters, beside},
    use_lock::UseLock,
};
use crate::store::{
    Location, Result, Schema, StoreError,
    db::{Access, schema},
};

pub struct Restored {
    /// Where the file that was replaced now is, if there was one.
    pub replaced: Option<PathBuf>,
    /// Whether the ids that it gave out could be read, and so will not be given again.
    pub kept_counters: bool,
}

/// Changes nothing. A SQLite file is read whole, and must be sound and ours.
pub async fn examine(location: &Location) -> Result<Schema> {
    location
        .visit(Access::Read, async |connection| {
            examine_on(connection, location).await
        })
        .await
}

async fn examine_on(connection: &mut AnyConnection, location: &Location) -> Result<Schema> {
    let file = location.file();
    if let Some(file) = &file {
        sqlite_file::check(connection, file).await?;
    }
    match Schema::read(
        connection,
        location.dialect,
        schema::migrations(location.dialect),
    )
    .await?
    {
        Schema::Absent if file.is_some() => Err(StoreError::Foreign),
        schema => Ok(schema),
    }
}

/// Writes a consistent copy to a new file, while the bot goes on. It takes its name only when it is whole.
pub async fn back_up(location: &Location, to: &Path) -> Result<()> {
    if location.is_postgres() {
        return Err(StoreError::Unsuitable(
            "backup copies SQLite; use pg_dump for PostgreSQL",
        ));
    }
    sqlite_file::publish(checked_copy(location, to).await?.0, to)
}

async fn checked_copy(location: &Location, name: &Path) -> Result<(NamedTempFile, Schema)> {
    let copy = async |connection: &mut AnyConnection| {
        let schema = examine_on(connection, location).await?;
        Ok((sqlite_file::snapshot(connection, name).await?, schema))
    };
    location.visit(Access::Read, copy).await
}

/// Wherever this is cut short, the database is the old one or the new one: the change is a single rename.
pub async fn restore(location: &Location, backup: &Path) -> Result<Restored> {
    let file = location.file().ok_or(StoreError::Unsuitable(
        "restore is for SQLite; use pg_restore for PostgreSQL",
    ))?;
    if fs::canonicalize(backup)? == file {
        return Err(StoreError::Unsuitable(
            "that is the database itself, not a backup",
        ));
    }
    let _alone = UseLock::alone(&file)?.ok_or(StoreError::InUse)?;
    let (draft, schema) = checked_copy(&Location::sqlite_file(backup)?, &file).await?;
    schema.usable()?;

    let replaced = keep(&file)?;
    let counters = match location.visit(Access::Write, retire).await {
        Err(StoreError::InUse) => {
            replaced
                .as_deref()
                .map(|copy| remove(copy, &["", "-wal"]))
                .transpose()?;
            return Err(StoreError::InUse);
        }
        // Damage is the usual reason for a restore.
        read => read.ok(),
    };
    if let Some(counters) = &counters {
        let raise = async |connection: &mut AnyConnection| {
            sqlite_file::raise_counters(connection, counters).await
        };
        Location::sqlite_file(draft.path())?
            .visit(Access::Write, raise)
            .await?;
    }
    if let Ok(old) = file.metadata() {
        // Under `sudo`, the bot's own user must still be able to open it. Only root may give a file away.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(draft.as_file(), Some(old.uid()), Some(old.gid())).ok();
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    // SQLite would play an old log into the new file.
    remove(&file, &["-wal", "-shm", "-journal"])?;
    sqlite_file::sync_folder_of(&file)?;
    draft.persist(&file).map_err(|error| error.error)?;
    sqlite_file::sync_folder_of(&file)?;
    Ok(Restored {
        replaced,
        kept_counters: counters.is_some(),
    })
}

/// Copies the file and its log byte for byte, as they may be damaged.
fn keep(file: &Path) -> Result<Option<PathBuf>> {
    let (name, mut kept) = (sqlite_file::unused_name(file, "replaced"), false);
    for ending in ["-wal", ""] {
        if beside(file, ending).try_exists()? {
            let mut draft = sqlite_file::draft_of(&name)?;
            io::copy(&mut File::open(beside(file, ending))?, draft.as_file_mut())?;
            sqlite_file::publish(draft, &beside(&name, ending))?;
            kept = true;
        }
    }
    Ok(kept.then_some(name))
}

/// Closing this connection folds the log into the file, which is then whole without it.
async fn retire(connection: &mut AnyConnection) -> Result<Counters> {
    sqlite_file::monopolize(connection).await?;
    sqlite_file::counters(connection).await
}

fn remove(file: &Path, endings: &[&str]) -> io::Result<()> {
    endings
        .iter()
        .map(|ending| beside(file, ending))
        .filter(|path| path.exists())
        .try_for_each(fs::remove_file)
}
