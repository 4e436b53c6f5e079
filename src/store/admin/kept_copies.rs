//! The copies that the bot leaves beside a SQLite database. They hold people who may since have
//! been erased, so they are kept only for a time.

use std::{
    fs, io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    time::Duration,
};

use super::sqlite_file::{self, COMPANIONS};
use crate::store::db::{Result, StoreError, make_private, with_suffix};

pub const DAYS_COPIES_ARE_KEPT: u64 = 30;
const LIFETIME: Duration = Duration::from_hours(24 * DAYS_COPIES_ARE_KEPT);
/// A name that ends in a year or a date is the operator's own.
const NUMBERS: RangeInclusive<u32> = 1..=999;

pub const BEFORE_UPGRADE: &str = "before-upgrade";
pub const REPLACED: &str = "replaced";

/// The first of `FILE.purpose-1`, `FILE.purpose-2` and so on that has neither a file nor a log.
pub fn unused_name(database: &Path, purpose: &str) -> Result<PathBuf> {
    NUMBERS
        .map(|number| name_of(database, purpose, number))
        .find(|name| !name.exists() && !with_suffix(name, "-wal").exists())
        .ok_or(StoreError::Unsuitable(
            "too many copies lie beside the database; delete some",
        ))
}

fn name_of(database: &Path, purpose: &str, number: u32) -> PathBuf {
    with_suffix(database, &format!(".{purpose}-{number}"))
}

/// Whether the bot gives this full path to a copy, finished or not.
pub fn is_copy(database: &Path, path: &Path) -> bool {
    if sqlite_file::is_draft(path) {
        return path.parent() == database.parent();
    }
    let text = path.to_string_lossy();
    let Some(number) = text.rsplit('-').next().and_then(|end| end.parse().ok()) else {
        return false;
    };
    let is_named = |purpose| name_of(database, purpose, number) == path;
    NUMBERS.contains(&number) && (is_named(BEFORE_UPGRADE) || is_named(REPLACED))
}

/// Removes the copies whose time is up, and makes the others private. A failure is only logged, as
/// it must not stop the bot.
pub fn tidy(database: &Path) {
    match find_files(database) {
        Ok(files) => {
            for file in files {
                tidy_file(&file);
            }
        }
        Err(error) => tracing::warn!(%error, "cannot look for old copies of the database"),
    }
}

/// A copy, or one of SQLite's files beside it.
struct KeptFile {
    path: PathBuf,
    is_expired: bool,
}

fn find_files(database: &Path) -> io::Result<Vec<KeptFile>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(sqlite_file::folder_of(database))? {
        let entry = entry?;
        let path = entry.path();
        let copy = without_companion_suffix(&path);
        if entry.file_type()?.is_file() && is_copy(database, &copy) {
            // A log goes by its copy's age, as the copy is not whole without it.
            let written = copy.metadata().or_else(|_| entry.metadata())?.modified()?;
            let is_expired = written.elapsed().is_ok_and(|age| age > LIFETIME);
            files.push(KeptFile { path, is_expired });
        }
    }
    Ok(files)
}

fn without_companion_suffix(path: &Path) -> PathBuf {
    let text = path.to_string_lossy();
    let stem = COMPANIONS.iter().find_map(|end| text.strip_suffix(end));
    stem.map_or_else(|| path.to_owned(), PathBuf::from)
}

fn tidy_file(file: &KeptFile) {
    if !file.is_expired {
        make_private(&file.path);
        return;
    }
    let name = file.path.display();
    match fs::remove_file(&file.path) {
        Ok(()) => tracing::info!("removed {name}, which was {DAYS_COPIES_ARE_KEPT} days old"),
        Err(error) => tracing::warn!(%error, "cannot remove the old copy {name}"),
    }
}
