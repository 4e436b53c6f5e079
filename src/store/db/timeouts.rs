//! Bounds on how long we wait for the database to answer.

use std::time::Duration;

use super::Dialect;

/// A server that vanishes closes no connection, so only its silence tells. This is longer than any
/// wait for a lock.
const LONGEST_SILENCE: Duration = Duration::from_secs(8);

/// Gives up on a silent PostgreSQL, but never on SQLite. That always answers in the end, and a
/// commit that was given up on might still happen.
pub async fn await_answer<T>(
    dialect: Dialect,
    request: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    match dialect {
        Dialect::Sqlite => request.await,
        Dialect::Postgres => with_timeout(LONGEST_SILENCE, request).await,
    }
}

pub async fn with_timeout<T>(
    limit: Duration,
    request: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    tokio::time::timeout(limit, request)
        .await
        .map_err(|_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))?
}
