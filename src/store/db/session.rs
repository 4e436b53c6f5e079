use std::time::Duration;

use sqlx::{
    Any, AnyConnection, Transaction,
    any::{AnyArguments, AnyRow},
    pool::PoolConnection,
};

use super::{Result, StoreError, batch::Part, location::Dialect, row::Row};

/// The kinds of lock, in the order in which a transaction takes them. A change to a row locks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LockRank {
    /// Every [`Lock`](super::Lock), all in one call.
    Named,
    Matches,
    OpeningSums,
    Tournaments,
    /// The end of every rated game waits for this one, so it is held for the least time.
    Ratings,
}

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// A server that vanishes closes no connection, so only its silence tells. This is longer than any wait for a lock.
const LONGEST_SILENCE: Duration = Duration::from_secs(8);
/// How PostgreSQL's codes begin when a connection breaks or the server stops.
const CONNECTION_LOST: [&str; 2] = ["08", "57P"];

/// A connection, or a transaction on one. The queries are its methods, in a file for each table.
pub struct Session {
    link: Link,
    pub(in crate::store) dialect: Dialect,
    pub(super) highest_lock: Option<LockRank>,
}

pub enum Link {
    Reading(PoolConnection<Any>),
    Writing(Transaction<'static, Any>),
    Batched(Part),
    /// Each statement is a transaction of its own.
    Autocommit(PoolConnection<Any>),
}

impl Session {
    pub(in crate::store) const fn new(link: Link, dialect: Dialect) -> Self {
        Self {
            link,
            dialect,
            highest_lock: None,
        }
    }

    /// Returns once the changes are durable.
    pub async fn commit(self) -> Result<()> {
        match self.link {
            Link::Reading(_) | Link::Autocommit(_) => Ok(()),
            Link::Batched(part) => part.commit().await,
            Link::Writing(transaction) => {
                answer(self.dialect, transaction.commit())
                    .await
                    .map_err(|error| match self.dialect {
                        Dialect::Sqlite => StoreError::Database(error),
                        Dialect::Postgres => StoreError::InDoubt(error),
                    })
            }
        }
    }

    pub(in crate::store) fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.link {
            Link::Reading(connection) | Link::Autocommit(connection) => connection,
            Link::Writing(transaction) => transaction,
            Link::Batched(part) => part.connection(),
        }
    }

    /// Returns how many rows changed.
    pub(in crate::store) async fn run(&mut self, query: Query) -> Result<u64> {
        let done = answer(self.dialect, query.execute(self.connection())).await;
        Ok(done.map_err(|error| self.fault(error))?.rows_affected())
    }

    pub(in crate::store) async fn all(&mut self, query: Query) -> Result<Vec<AnyRow>> {
        answer(self.dialect, query.fetch_all(self.connection()))
            .await
            .map_err(|error| self.fault(error))
    }

    /// A statement that commits by itself may have done so, unless the server refused it and kept the connection.
    fn fault(&self, error: sqlx::Error) -> StoreError {
        let code = error
            .as_database_error()
            .and_then(sqlx::error::DatabaseError::code);
        let was_refused =
            code.is_some_and(|code| !CONNECTION_LOST.iter().any(|class| code.starts_with(class)));
        match self.link {
            Link::Autocommit(_) if !was_refused => StoreError::InDoubt(error),
            _ => StoreError::Database(error),
        }
    }

    pub(in crate::store) async fn list<T>(
        &mut self,
        query: Query,
        read: impl FnMut(Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.all(query)
            .await?
            .iter()
            .map(Row::new)
            .map(read)
            .collect()
    }

    pub(in crate::store) async fn optional<T>(
        &mut self,
        query: Query,
        read: impl FnOnce(Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.all(query)
            .await?
            .first()
            .map(Row::new)
            .map(read)
            .transpose()
    }

    pub(in crate::store) async fn one<T>(
        &mut self,
        query: Query,
        read: impl FnOnce(Row) -> Result<T>,
    ) -> Result<T> {
        self.optional(query, read)
            .await?
            .ok_or(StoreError::Database(sqlx::Error::RowNotFound))
    }
}

/// Waits for the database. SQLite always answers in the end, and a commit that was given up on might still happen.
pub async fn answer<T>(
    dialect: Dialect,
    asked: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    match dialect {
        Dialect::Sqlite => asked.await,
        Dialect::Postgres => within(LONGEST_SILENCE, asked).await,
    }
}

pub async fn within<T>(
    limit: Duration,
    asked: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    tokio::time::timeout(limit, asked)
        .await
        .map_err(|_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))?
}
