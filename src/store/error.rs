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
    #[error("the database was written by a newer version of fanorona (schema {0}); run that version")]
    NewerSchema(i64),
    #[error("its schema cannot be brought up to date: {0}")]
    Migration(sqlx::migrate::MigrateError),
    #[error("a database URL starts with sqlite: or postgres:// and has any odd characters percent-encoded")]
    BadUrl,
    /// An operator's command that these databases do not allow.
    #[error("{0}")]
    Unsuitable(&'static str),
    #[error("the copy of table {0} differs from the original, so nothing was kept")]
    CopyDiffers(&'static str),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}
