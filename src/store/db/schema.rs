//! How far a database has come through the migrations.

use std::cmp::Ordering;

use sqlx::{AnyConnection, migrate::Migrator};

use super::{Dialect, Result, StoreError};

/// How a database's format compares with this program's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schema {
    /// The database has none of our tables.
    Absent,
    Older(i64),
    Current,
    Newer(i64),
}

impl Schema {
    /// Compares the migrations that were applied with the `known` ones, and changes nothing.
    pub(in crate::store) async fn read(
        connection: &mut AnyConnection,
        dialect: Dialect,
        known: &Migrator,
    ) -> Result<Self> {
        let applied = applied_migrations(connection, dialect).await?;
        let Some(&(format, _)) = applied.last() else {
            return Ok(Self::Absent);
        };
        for ((version, checksum), ours) in applied.iter().zip(known.iter()) {
            if *version != ours.version || **checksum != *ours.checksum {
                return Err(StoreError::Foreign);
            }
        }
        Ok(match applied.len().cmp(&known.iter().len()) {
            Ordering::Less => Self::Older(format),
            Ordering::Equal => Self::Current,
            Ordering::Greater => Self::Newer(format),
        })
    }

    /// Refuses a format that this program does not know.
    pub fn usable(self) -> Result<Self> {
        match self {
            Self::Newer(format) => Err(StoreError::NewerSchema(format)),
            _ => Ok(self),
        }
    }
}

/// The version and checksum of each, oldest first.
async fn applied_migrations(
    connection: &mut AnyConnection,
    dialect: Dialect,
) -> Result<Vec<(i64, Vec<u8>)>> {
    let find_table = match dialect {
        Dialect::Sqlite => "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
        Dialect::Postgres => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
    };
    let table = sql!(find_table).fetch_optional(&mut *connection).await?;
    if table.is_none() {
        return Ok(Vec::new());
    }
    let query = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
    Ok(query.fetch_all(connection).await?)
}
