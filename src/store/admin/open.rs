//! The ways to open a [`Store`].

use super::upgrade;
use crate::store::db::{Location, OpenMode, Prepared, Result, Store, migrations};

impl Store {
    /// Connects, creates a missing SQLite file, and brings the schema up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        Self::open_upgraded(location, OpenMode::Create).await
    }

    /// Like [`Store::open`], but a missing SQLite file is an error.
    pub async fn open_existing(location: &Location) -> Result<Self> {
        Self::open_upgraded(location, OpenMode::Write).await
    }

    /// Changes nothing by opening. The caller must have checked that the schema is current.
    pub fn open_without_upgrade(location: &Location) -> Result<Self> {
        Self::connect_lazily(location, Prepared::default())
    }

    async fn open_upgraded(location: &Location, mode: OpenMode) -> Result<Self> {
        let migrations = migrations(location.dialect);
        let prepared = upgrade::prepare(location, mode, migrations).await?;
        Self::connect_lazily(location, prepared)
    }
}
