//! What can go wrong in the database.

use sqlx::{error::DatabaseError, migrate::MigrateError, sqlite::SqliteError};

const SQLITE_BUSY: u32 = 5;
const SQLITE_CORRUPT: u32 = 11;
const SQLITE_NOTADB: u32 = 26;
/// The low byte of an extended result code is its primary code.
const PRIMARY_CODE_MASK: u32 = 0xff;
/// How PostgreSQL's error codes begin when a connection breaks or the server stops.
const CONNECTION_LOST: [&str; 2] = ["08", "57P"];

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// A fault of the database. No message holds a password.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(sqlx::Error),
    /// A commit that several transactions shared did not happen.
    #[error("{0}")]
    Batch(std::sync::Arc<sqlx::Error>),
    /// The connection broke during the commit, which may or may not have happened.
    #[error("the commit was not confirmed: {0}")]
    InDoubt(sqlx::Error),
    #[error("a stored row cannot be read: {0}")]
    Corrupt(String),
    #[error(
        "the database was written by a newer version of fanorona (schema {0}); run that version"
    )]
    NewerSchema(i64),
    #[error("its schema cannot be brought up to date: {0}")]
    Migration(MigrateError),
    #[error(
        "its upgrade would have left rows that refer to nothing, so it is as it was; \
         please report this"
    )]
    Orphans,
    #[error("the file is damaged ({0})")]
    Damaged(String),
    #[error("it holds no Fanorona data: it is empty, or another program's")]
    Foreign,
    #[error("another process has the database open; stop the bot first")]
    InUse,
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error(
        "a database URL starts with sqlite: or postgres:// and has any odd characters \
         percent-encoded"
    )]
    BadUrl,
    #[error(
        "it is on another host, and cannot be verified ({0}); give it a certificate for that \
         name, with sslrootcert=FILE in the URL if the authority is private, or on a network \
         that you trust put sslmode=disable in the URL"
    )]
    Unverified(sqlx::Error),
    /// The operator asked for something that this database does not allow.
    #[error("{0}")]
    Unsuitable(&'static str),
    #[error("the copy of table {0} differs from the original, so nothing was kept")]
    CopyDiffers(String),
}

impl StoreError {
    /// Whether nothing was stored, only because the database could not be reached.
    pub fn is_disconnection(&self) -> bool {
        match self {
            Self::Database(sqlx::Error::Io(_) | sqlx::Error::Protocol(_)) => true,
            Self::Database(error) => Self::ends_connection(error),
            _ => false,
        }
    }

    /// Whether this is the server's own word that the connection is over.
    pub(in crate::store) fn ends_connection(error: &sqlx::Error) -> bool {
        let code = error.as_database_error().and_then(DatabaseError::code);
        code.is_some_and(|code| CONNECTION_LOST.iter().any(|class| code.starts_with(class)))
    }

    pub(in crate::store) fn is_busy(error: &sqlx::Error) -> bool {
        matches!(sqlite_cause(error), Some((SQLITE_BUSY, _)))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match sqlite_cause(&error) {
            Some((SQLITE_CORRUPT | SQLITE_NOTADB, message)) => Self::Damaged(message.to_owned()),
            _ => Self::Database(error),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        Self::Migration(error)
    }
}

/// SQLite's primary result code, and its message.
fn sqlite_cause(error: &sqlx::Error) -> Option<(u32, &str)> {
    let error = error
        .as_database_error()?
        .try_downcast_ref::<SqliteError>()?;
    let extended_code: u32 = error.code()?.parse().ok()?;
    Some((extended_code & PRIMARY_CODE_MASK, error.message()))
}
