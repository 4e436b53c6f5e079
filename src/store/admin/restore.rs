//! Putting a backup in the place of a SQLite database, in the format that the backup has.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use sqlx::AnyConnection;
use tempfile::NamedTempFile;

use super::{
    backup::checked_copy,
    erased::{Erasures, erase_in_first_format},
    kept_copies,
    layout::Layout,
    sqlite_file::{self, COMPANIONS, IdCounters},
    upgrade,
};
use crate::{
    model::{PlayerId, Timestamp, UserId},
    store::db::{
        Dialect, Location, OpenMode, Result, Schema, Store, StoreError, UseLock, migrations,
        with_suffix,
    },
};

/// A restore that is under way, on a draft. The database is as it was until [`Self::finish`].
pub struct Restoration {
    file: PathBuf,
    draft: NamedTempFile,
    schema: Schema,
    _exclusive: UseLock,
    /// Where the file that is replaced is kept, if there is one.
    pub replaced: Option<PathBuf>,
    /// Whether the ids that the replaced file gave out could be read, and so will not be reused.
    pub kept_counters: bool,
    /// Those in the backup who have been erased since, or `None` if the replaced file cannot tell.
    pub erased_since: Option<Vec<(PlayerId, UserId)>>,
}

/// What can still be read of the file that is replaced.
#[derive(Default)]
struct Salvage {
    counters: Option<IdCounters>,
    erasures: Option<Erasures>,
}

impl Restoration {
    /// Checks the backup, and makes the draft from it.
    pub async fn begin(location: &Location, backup: &Path) -> Result<Self> {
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

        let exclusive = UseLock::try_exclusive(&file)?.ok_or(StoreError::InUse)?;
        let (draft, schema) = checked_copy(&Location::sqlite_file(backup)?, &file).await?;
        schema.usable()?;

        let replaced = keep_copy(&file)?;
        let salvage = match location.with_connection(OpenMode::Write, salvage).await {
            Ok(salvage) => salvage,
            Err(StoreError::InUse) => {
                if let Some(copy) = &replaced {
                    remove_files(copy, &["", "-wal"])?;
                }
                return Err(StoreError::InUse);
            }
            // Damage is the usual reason for a restore, so it must not stop one.
            Err(_) => Salvage::default(),
        };

        let carry_over = async |connection: &mut AnyConnection| {
            if let Some(counters) = &salvage.counters {
                sqlite_file::raise_counters(connection, counters).await?;
            }
            match &salvage.erasures {
                Some(erasures) => erasures.carry_over(connection).await,
                None => Ok(None),
            }
        };
        let erased_since = Location::sqlite_file(draft.path())?
            .with_connection(OpenMode::Write, carry_over)
            .await?;

        Ok(Self {
            file,
            draft,
            schema,
            _exclusive: exclusive,
            replaced,
            kept_counters: salvage.counters.is_some(),
            erased_since,
        })
    }

    /// Erases again those who have been erased since the backup. `forget` must do so as
    /// `/forget-me` does, in the store that it is given.
    pub async fn erase_again<E: From<StoreError>>(
        &mut self,
        now: Timestamp,
        forget: impl AsyncFnOnce(&Store, &[UserId]) -> Result<(), E>,
    ) -> Result<(), E> {
        let erased = self.erased_since.iter().flatten().copied();
        let (players, users): (Vec<_>, Vec<_>) = erased.unzip();
        if players.is_empty() {
            return Ok(());
        }

        let draft = Location::sqlite_file(self.draft.path())?;
        if self.schema == Schema::Older(1) {
            let erase = async |connection: &mut AnyConnection| {
                erase_in_first_format(connection, &players, now).await
            };
            draft.with_connection(OpenMode::Write, erase).await?;
        } else {
            let layout = draft.with_connection(OpenMode::Write, Layout::read).await?;
            draft.with_connection(OpenMode::Write, migrate).await?;
            let store = Store::open_without_upgrade(&draft)?;
            let forgotten = forget(&store, &users).await;
            store.close().await;
            forgotten?;
            // The operator may be on the way back to the version that wrote the backup.
            let go_back = async |connection: &mut AnyConnection| layout.go_back(connection).await;
            draft.with_connection(OpenMode::Write, go_back).await?;
        }

        // A new copy holds no leftovers of what was deleted.
        (self.draft, self.schema) = checked_copy(&draft, &self.file).await?;
        Ok(())
    }

    /// Replaces the database in a single rename. So wherever this is cut short, the database is
    /// either the old one or the new one.
    pub fn finish(self) -> Result<()> {
        let file = &self.file;
        copy_owner(file, self.draft.as_file());
        self.draft.as_file().sync_all()?;
        // SQLite would play an old log into the new file.
        remove_files(file, &COMPANIONS)?;
        sqlite_file::sync_folder_of(file)?;
        self.draft.persist(file).map_err(|error| error.error)?;
        sqlite_file::sync_folder_of(file)
    }
}

async fn migrate(connection: &mut AnyConnection) -> Result<()> {
    let counters = sqlite_file::counters(connection).await?;
    upgrade::migrate(connection, migrations(Dialect::Sqlite), &counters).await
}

/// Copies the file and its log byte for byte, as they may be damaged. Returns the copy's name, if
/// there was anything to copy.
fn keep_copy(file: &Path) -> Result<Option<PathBuf>> {
    let name = kept_copies::unused_name(file, kept_copies::REPLACED)?;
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

/// Shuts out all others, and reads what it can. Closing this connection then folds the log into the
/// file, which is whole without it.
async fn salvage(connection: &mut AnyConnection) -> Result<Salvage> {
    sqlite_file::lock_exclusively(connection).await?;
    Ok(Salvage {
        counters: sqlite_file::counters(connection).await.ok(),
        erasures: Erasures::read(connection).await.ok(),
    })
}

/// After a restore under `sudo`, the bot's own user must still be able to open the database.
fn copy_owner(from: &Path, to: &File) {
    #[cfg(unix)]
    if let Ok(metadata) = from.metadata() {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, so a failure is no error.
        fchown(to, Some(metadata.uid()), Some(metadata.gid())).ok();
    }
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
