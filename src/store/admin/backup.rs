//! Checking a database and backing it up. Neither migrates it.

use std::path::Path;

use sqlx::AnyConnection;
use tempfile::NamedTempFile;

use super::{kept_copies, sqlite_file};
use crate::store::db::{Location, OpenMode, Result, Schema, StoreError, migrations};

/// Finds the database's format, and changes nothing. A SQLite file is read whole, and must be sound
/// and ours.
pub async fn examine(location: &Location) -> Result<Schema> {
    let work = async |connection: &mut AnyConnection| examine_on(connection, location).await;
    location.with_connection(OpenMode::Read, work).await
}

async fn examine_on(connection: &mut AnyConnection, location: &Location) -> Result<Schema> {
    let file = location.sqlite_path();
    if let Some(file) = &file {
        sqlite_file::check_integrity(connection, file).await?;
    }
    let migrations = migrations(location.dialect);
    let schema = Schema::read(connection, location.dialect, migrations).await?;
    if file.is_some() && schema == Schema::Absent {
        return Err(StoreError::Foreign);
    }
    Ok(schema)
}

/// Writes a consistent copy to a new file, while the bot goes on. The copy takes its name only when
/// it is whole.
pub async fn back_up(location: &Location, to: &Path) -> Result<()> {
    let Some(file) = location.sqlite_path() else {
        return Err(StoreError::Unsuitable(
            "backup copies SQLite; use pg_dump for PostgreSQL",
        ));
    };
    let folder = sqlite_file::folder_of(to).canonicalize()?;
    if kept_copies::is_copy(&file, &folder.join(to.file_name().unwrap_or_default())) {
        return Err(StoreError::Unsuitable(
            "the bot names its own copies so, and removes them in time; choose another name",
        ));
    }

    let (draft, _) = checked_copy(location, to).await?;
    sqlite_file::publish(draft, to)
}

/// Examines a SQLite database, and copies it to a draft of the file `name`.
pub async fn checked_copy(location: &Location, name: &Path) -> Result<(NamedTempFile, Schema)> {
    let copy = async |connection: &mut AnyConnection| {
        let schema = examine_on(connection, location).await?;
        let draft = sqlite_file::snapshot(connection, name).await?;
        Ok((draft, schema))
    };
    location.with_connection(OpenMode::Read, copy).await
}
