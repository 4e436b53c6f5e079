use sqlx::{
    Any, AnyConnection, Decode, Row as _, Transaction, Type,
    any::{AnyArguments, AnyRow},
    pool::PoolConnection,
};

use super::{Result, StoreError, location::Dialect};

pub(super) type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// A connection, or a transaction on one. The queries are its methods, in a file for each table.
pub struct Session {
    link: Link,
    pub(super) dialect: Dialect,
}

enum Link {
    Reading(PoolConnection<Any>),
    Writing(Transaction<'static, Any>),
}

/// Held until the transaction ends. The module's docs give the order in which to take them.
#[derive(Clone, Copy)]
pub enum Lock {
    /// For what starts matches, or touches several: rare work, so one lock for all of it is cheap.
    Lobby = 0x4661_6e01,
    Ratings = 0x4661_6e02,
}

impl Session {
    pub(super) fn reading(connection: PoolConnection<Any>, dialect: Dialect) -> Self {
        Self { link: Link::Reading(connection), dialect }
    }

    pub(super) fn writing(transaction: Transaction<'static, Any>, dialect: Dialect) -> Self {
        Self { link: Link::Writing(transaction), dialect }
    }

    /// Returns once the changes are durable.
    pub async fn commit(self) -> Result<()> {
        let Link::Writing(transaction) = self.link else { return Ok(()) };
        transaction.commit().await.map_err(|error| match self.dialect {
            Dialect::Sqlite => StoreError::Database(error),
            Dialect::Postgres => StoreError::InDoubt(error),
        })
    }

    pub async fn lock(&mut self, lock: Lock) -> Result<()> {
        self.lock_on_postgres(sql!("SELECT 1 FROM pg_advisory_xact_lock($1)", lock as i64)).await
    }

    /// A SQLite transaction holds the whole database already.
    pub(super) async fn lock_on_postgres(&mut self, query: Query) -> Result<()> {
        if self.dialect == Dialect::Postgres {
            self.run(query).await?;
        }
        Ok(())
    }

    pub(super) fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.link {
            Link::Reading(connection) => connection,
            Link::Writing(transaction) => transaction,
        }
    }

    /// Returns how many rows changed.
    pub(super) async fn run(&mut self, query: Query) -> Result<u64> {
        Ok(query.execute(self.connection()).await?.rows_affected())
    }

    pub(super) async fn all(&mut self, query: Query) -> Result<Vec<Row>> {
        Ok(query.fetch_all(self.connection()).await?.into_iter().map(|row| Row { row, column: 0 }).collect())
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
