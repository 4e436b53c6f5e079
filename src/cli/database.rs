//! Opens the database for a command, and tells the operator what to do if that fails.

use anyhow::{Result, anyhow, bail};

use crate::store::{DAYS_COPIES_ARE_KEPT, Location, Store, StoreError};

/// Opens the database, and creates or upgrades it if need be.
pub async fn open_store(location: &Location) -> Result<Store> {
    report_opening(location, Store::open(location).await)
}

/// Opens the database for a command that would only mislead if it made an empty one.
pub async fn open_existing_store(location: &Location) -> Result<Store> {
    check_exists(location)?;
    report_opening(location, Store::open_existing(location).await)
}

/// Words a failure to open, or tells of the copy that an upgrade has left.
fn report_opening(location: &Location, opened: Result<Store, StoreError>) -> Result<Store> {
    let store = opened.map_err(|error| cannot_open(location, &error))?;
    if let Some(copy) = store.copy_before_upgrade() {
        let news = format!(
            "upgraded the database; a copy from before is kept for {DAYS_COPIES_ARE_KEPT} days as {}",
            copy.display()
        );
        // Only `serve` keeps a log.
        if tracing::enabled!(tracing::Level::WARN) {
            tracing::warn!("{news}");
        } else {
            eprintln!("fanorona: {news}");
        }
    }
    Ok(store)
}

pub fn check_exists(location: &Location) -> Result<()> {
    if let Some(path) = location.missing_file() {
        bail!(
            "cannot open the database: there is no file {}; \
             run this in the bot's folder, or give --data",
            path.display()
        );
    }
    Ok(())
}

pub fn cannot_open(location: &Location, error: &StoreError) -> anyhow::Error {
    anyhow!(
        "cannot open the database {location}: {error}{}",
        remedy(error)
    )
}

/// What the operator can do about an error in the bot's own database, as the end of a message.
pub const fn remedy(error: &StoreError) -> &'static str {
    match error {
        StoreError::Damaged(_) => {
            "; stop the bot and run `fanorona restore FILE` with the latest backup"
        }
        StoreError::Foreign => {
            "; check FANORONA_DATA and DATABASE_URL, or run `fanorona restore FILE`, \
             or move it away to start afresh"
        }
        _ => "",
    }
}
