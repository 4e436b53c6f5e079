//! Putting a backup in the place of a SQLite database, without migrating it.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use sqlx::AnyConnection;

use super::{
    backup::checked_copy,
    sqlite_file::{self, IdCounters},
};
use crate::store::db::{Location, OpenMode, Result, StoreError, UseLock, with_suffix};

pub struct Restored {
    /// Where the file that was replaced is kept, if there was one.
    pub replaced: Option<PathBuf>,
    /// Whether the ids that the replaced file gave out could be read, and so will not be reused.
    pub kept_counters: bool,
}

/// Replaces the database in a single rename. So wherever this is cut short, the database is either
/// the old one or the new one.
pub async fn restore(location: &Location, backup: &Path) -> Result<Restored> {
    let Some(file) = location.sqlite_path() else {
        return Err(StoreError::Unsuitable(
            "restore is for SQLite; use pg_restore for PostgreSQL",
        ));
    };
    if fs::canonicalize(backup)? == file {
        return Err(StoreError::Unsuitable(
            "that is the database itself, not a backup",
        ));
    }

    let _exclusive = UseLock::try_exclusive(&file)?.ok_or(StoreError::InUse)?;
    let (draft, schema) = checked_copy(&Location::sqlite_file(backup)?, &file).await?;
    schema.usable()?;

    let replaced = keep_copy(&file)?;
    let counters = match location
        .with_connection(OpenMode::Write, last_counters)
        .await
    {
        Ok(counters) => Some(counters),
        Err(StoreError::InUse) => {
            if let Some(copy) = &replaced {
                remove_files(copy, &["", "-wal"])?;
            }
            return Err(StoreError::InUse);
        }
        // Damage is the usual reason for a restore, so it must not stop one.
        Err(_) => None,
    };
    if let Some(counters) = &counters {
        let raise = async |connection: &mut AnyConnection| {
            sqlite_file::raise_counters(connection, counters).await
        };
        Location::sqlite_file(draft.path())?
            .with_connection(OpenMode::Write, raise)
            .await?;
    }

    copy_owner_and_permissions(&file, draft.as_file())?;
    draft.as_file().sync_all()?;
    // SQLite would play an old log into the new file.
    remove_files(&file, &["-wal", "-shm", "-journal"])?;
    sqlite_file::sync_folder_of(&file)?;
    draft.persist(&file).map_err(|error| error.error)?;
    sqlite_file::sync_folder_of(&file)?;

    Ok(Restored {
        replaced,
        kept_counters: counters.is_some(),
    })
}

/// Copies the file and its log byte for byte, as they may be damaged. Returns the copy's name, if
/// there was anything to copy.
fn keep_copy(file: &Path) -> Result<Option<PathBuf>> {
    let name = sqlite_file::unused_name(file, "replaced");
    let mut copied_any = false;
    for suffix in ["-wal", ""] {
        let original = with_suffix(file, suffix);
        if original.try_exists()? {
            let mut draft = sqlite_file::draft_of(&name)?;
            io::copy(&mut File::open(original)?, draft.as_file_mut())?;
            sqlite_file::publish(draft, &with_suffix(&name, suffix))?;
            copied_any = true;
        }
    }
    Ok(copied_any.then_some(name))
}

/// Shuts out all others, and reads the counters. Closing this connection then folds the log into
/// the file, which is whole without it.
async fn last_counters(connection: &mut AnyConnection) -> Result<IdCounters> {
    sqlite_file::lock_exclusively(connection).await?;
    sqlite_file::counters(connection).await
}

/// After a restore under `sudo`, the bot's own user must still be able to open the database.
fn copy_owner_and_permissions(from: &Path, to: &File) -> io::Result<()> {
    let Ok(metadata) = from.metadata() else {
        return Ok(());
    };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, so a failure is no error.
        fchown(to, Some(metadata.uid()), Some(metadata.gid())).ok();
    }
    to.set_permissions(metadata.permissions())
}

fn remove_files(file: &Path, suffixes: &[&str]) -> io::Result<()> {
    for suffix in suffixes {
        let path = with_suffix(file, suffix);
        if path.exists() {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
