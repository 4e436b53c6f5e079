//! A lock file beside a SQLite database. All who use the database share the lock, and an upgrade or
//! a restore holds it alone. It is released when its process dies.

use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
};

use super::{Result, with_suffix};

pub struct UseLock {
    _held: File,
}

impl UseLock {
    /// Waits for an upgrade or a restore to end.
    pub async fn shared(database: &Path) -> Result<Self> {
        let file = open_lock_file(database)?;
        let locking = tokio::task::spawn_blocking(move || file.lock_shared().map(|()| file));
        let file = locking.await.map_err(io::Error::other)??;
        Ok(Self { _held: file })
    }

    /// Returns `None` if anyone else holds the lock.
    pub fn try_exclusive(database: &Path) -> Result<Option<Self>> {
        let file = open_lock_file(database)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _held: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// A file that is open for reading can be locked, so one that `sudo` left behind stops nobody.
fn open_lock_file(database: &Path) -> io::Result<File> {
    let path = with_suffix(database, ".lock");
    File::open(&path).or_else(|_| File::create(&path))
}
