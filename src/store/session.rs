use std::time::Duration;

use sqlx::{
    Any, AnyConnection, Decode, Row as _, Transaction, Type,
    any::{AnyArguments, AnyRow},
    pool::PoolConnection,
};

use super::{Result, StoreError, batch::Part, location::Dialect};

pub(super) type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// A server that vanishes closes no connection, so only its silence tells. This is longer than any wait for a lock.
const LONGEST_SILENCE: Duration = Duration::from_secs(8);
/// How PostgreSQL's codes begin when a connection breaks or the server stops.
const CONNECTION_LOST: [&str; 2] = ["08", "57P"];

/// A connection, or a transaction on one. The queries are its methods, in a file for each table.
pub struct Session {
    link: Link,
    pub(super) dialect: Dialect,
}

pub(super) enum Link {
    Reading(PoolConnection<Any>),
    Writing(Transaction<'static, Any>),
    Batched(Part),
    /// Each statement is a transaction of its own.
    Autocommit(PoolConnection<Any>),
}

/// Held until the transaction ends. The module's docs give the order in which to take them.
#[derive(Clone, Copy)]
pub enum Lock {
    /// For what starts matches, or touches several: rare work, so one lock for all of it is cheap.
    Lobby = 0x4661_6e01,
    Ratings = 0x4661_6e02,
}

impl Session {
    pub(super) const fn new(link: Link, dialect: Dialect) -> Self {
        Self { link, dialect }
    }

    /// Returns once the changes are durable.
    pub async fn commit(self) -> Result<()> {
        match self.link {
            Link::Reading(_) | Link::Autocommit(_) => Ok(()),
            Link::Batched(part) => part.commit().await,
            Link::Writing(transaction) => {
                answer(self.dialect, transaction.commit()).await.map_err(|error| match self.dialect {
                    Dialect::Sqlite => StoreError::Database(error),
                    Dialect::Postgres => StoreError::InDoubt(error),
                })
            }
        }
    }

    pub async fn lock(&mut self, lock: Lock) -> Result<()> {
        // A SQLite transaction holds the whole database already.
        if self.dialect == Dialect::Postgres {
            self.run(sql!("SELECT 1 FROM pg_advisory_xact_lock($1)", lock as i64)).await?;
        }
        Ok(())
    }

    pub(super) fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.link {
            Link::Reading(connection) | Link::Autocommit(connection) => connection,
            Link::Writing(transaction) => transaction,
            Link::Batched(part) => part.connection(),
        }
    }

    /// Returns how many rows changed.
    pub(super) async fn run(&mut self, query: Query) -> Result<u64> {
        let done = answer(self.dialect, query.execute(self.connection())).await;
        Ok(done.map_err(|error| self.fault(error))?.rows_affected())
    }

    pub(super) async fn all(&mut self, query: Query) -> Result<Vec<Row>> {
        let rows = answer(self.dialect, query.fetch_all(self.connection())).await.map_err(|error| self.fault(error))?;
        Ok(rows.into_iter().map(|row| Row { row, column: 0 }).collect())
    }

    /// A statement that commits by itself may have done so, unless the server refused it and kept the connection.
    fn fault(&self, error: sqlx::Error) -> StoreError {
        let code = error.as_database_error().and_then(sqlx::error::DatabaseError::code);
        let was_refused = code.is_some_and(|code| !CONNECTION_LOST.iter().any(|class| code.starts_with(class)));
        match self.link {
            Link::Autocommit(_) if !was_refused => StoreError::InDoubt(error),
            _ => StoreError::Database(error),
        }
    }

    pub(super) async fn list<T>(
        &mut self,
        query: Query,
        mut read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.all(query).await?.iter_mut().map(&mut read).collect()
    }

    pub(super) async fn optional<T>(
        &mut self,
        query: Query,
        read: impl FnOnce(&mut Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.all(query).await?.first_mut().map(read).transpose()
    }

    pub(super) async fn one<T>(&mut self, query: Query, read: impl FnOnce(&mut Row) -> Result<T>) -> Result<T> {
        self.optional(query, read).await?.ok_or(StoreError::Database(sqlx::Error::RowNotFound))
    }
}

/// Waits for the database. SQLite always answers in the end, and a commit that was given up on might still happen.
pub(super) async fn answer<T>(dialect: Dialect, asked: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    match dialect {
        Dialect::Sqlite => asked.await,
        Dialect::Postgres => within(LONGEST_SILENCE, asked).await,
    }
}

pub(super) async fn within<T>(limit: Duration, asked: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(limit, asked).await.map_err(|_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))?
}

/// A row that is read from left to right.
pub(super) struct Row {
    row: AnyRow,
    column: usize,
}

impl Row {
    pub fn take<T: for<'r> Decode<'r, Any> + Type<Any>>(&mut self) -> Result<T> {
        self.column += 1;
        Ok(self.row.try_get(self.column - 1)?)
    }

    pub fn switch(&mut self) -> Result<bool> {
        Ok(self.take::<i64>()? != 0)
    }

    pub fn skip(&mut self, columns: usize) {
        self.column += columns;
    }
}
