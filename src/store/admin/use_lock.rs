//! A lock beside a SQLite file, which dies with its process. All who use the file share it; an upgrade or a restore
//! holds it alone.

use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
};

use super::sqlite_file::beside;
use crate::store::Result;

pub struct UseLock {
    _held: File,
}

impl UseLock {
    /// Waits for an upgrade or a restore to end.
    pub async fn shared(database: &Path) -> Result<Self> {
        let file = open(database)?;
        let locked = tokio::task::spawn_blocking(move || file.lock_shared().map(|()| file));
        Ok(Self {
            _held: locked.await.map_err(io::Error::other)??,
        })
    }

    /// Nothing, if anyone else holds it.
    pub fn alone(database: &Path) -> Result<Option<Self>> {
        let file = open(database)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _held: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// Reading is enough to lock it, so a file that `sudo` left stops nobody.
fn open(database: &Path) -> io::Result<File> {
    let path = beside(database, ".lock");
    File::open(&path).or_else(|_| File::create(&path))
}
