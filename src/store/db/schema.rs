//! The migrations, and how far a database has come through them. A released one is never edited.

use sqlx::{AnyConnection, migrate::Migrator};

use super::{Result, StoreError, location::Dialect};

static SQLITE: Migrator = sqlx::migrate!("migrations/sqlite");
static POSTGRES: Migrator = sqlx::migrate!("migrations/postgres");

pub fn migrations(dialect: Dialect) -> &'static Migrator {
    match dialect {
        Dialect::Sqlite => &SQLITE,
        Dialect::Postgres => &POSTGRES,
    }
}

/// A database's format, beside this program's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schema {
    /// It has none of our tables.
    Absent,
    Older(i64),
    Current,
    Newer(i64),
}

impl Schema {
    /// Changes nothing.
    pub(in crate::store) async fn read(
        connection: &mut AnyConnection,
        dialect: Dialect,
        known: &Migrator,
    ) -> Result<Self> {
        let find_history = match dialect {
            Dialect::Sqlite => "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
            Dialect::Postgres => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
        };
        if sql!(find_history)
            .fetch_optional(&mut *connection)
            .await?
            .is_none()
        {
            return Ok(Self::Absent);
        }
        let history =
            sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
        let applied: Vec<(i64, Vec<u8>)> = history.fetch_all(connection).await?;
        let Some(&(format, _)) = applied.last() else {
            return Ok(Self::Absent);
        };
        let mut pairs = applied.iter().zip(known.iter());
        if !pairs.all(|((version, checksum), ours)| {
            *version == ours.version && **checksum == *ours.checksum
        }) {
            return Err(StoreError::Foreign);
        }
        Ok(match applied.len().cmp(&known.iter().len()) {
            std::cmp::Ordering::Less => Self::Older(format),
            std::cmp::Ordering::Equal => Self::Current,
            std::cmp::Ordering::Greater => Self::Newer(format),
        })
    }

    /// Refuses a format that this program does not know.
    pub fn usable(self) -> Result<Self> {
        if let Self::Newer(format) = self {
            Err(StoreError::NewerSchema(format))
        } else {
            Ok(self)
        }
    }
}
