//! A connection or a transaction, and the ways to run a statement on it.

use sqlx::{
    Any, AnyConnection, Transaction,
    any::{AnyArguments, AnyRow},
    pool::PoolConnection,
};

#[cfg(test)]
use super::meter::Meter;
use super::{Dialect, LockRank, Result, Row, StoreError, batch::BatchSlot, timeouts::await_answer};

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// A connection, or a transaction on one. The queries are its methods, in each feature's folder.
pub struct Session {
    kind: SessionKind,
    pub(in crate::store) dialect: Dialect,
    pub(super) highest_lock: Option<LockRank>,
}

pub enum SessionKind {
    Reading(PoolConnection<Any>),
    Writing(Transaction<'static, Any>),
    /// A transaction that shares its commit with others.
    Batched(BatchSlot),
    /// Each statement is a transaction of its own.
    Autocommit(PoolConnection<Any>),
}

impl Session {
    pub(super) const fn new(kind: SessionKind, dialect: Dialect) -> Self {
        Self {
            kind,
            dialect,
            highest_lock: None,
        }
    }

    /// Returns once the changes are durable.
    pub async fn commit(self) -> Result<()> {
        match self.kind {
            SessionKind::Reading(_) | SessionKind::Autocommit(_) => Ok(()),
            SessionKind::Batched(slot) => slot.commit().await,
            SessionKind::Writing(transaction) => {
                let committed = await_answer(self.dialect, transaction.commit()).await;
                match self.dialect {
                    Dialect::Sqlite => committed.map_err(StoreError::Database),
                    Dialect::Postgres => committed.map_err(StoreError::InDoubt),
                }
            }
        }
    }

    pub(in crate::store) fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.kind {
            SessionKind::Reading(connection) | SessionKind::Autocommit(connection) => connection,
            SessionKind::Writing(transaction) => transaction,
            SessionKind::Batched(slot) => slot.connection(),
        }
    }

    pub(in crate::store) async fn run(&mut self, query: Query) -> Result<()> {
        self.run_counting(query).await?;
        Ok(())
    }

    /// Runs a statement, and returns how many rows it changed.
    pub(in crate::store) async fn run_counting(&mut self, query: Query) -> Result<u64> {
        let done = await_answer(self.dialect, query.execute(self.connection())).await;
        let changed = done.map_err(|error| self.classify(error))?.rows_affected();
        #[cfg(test)]
        Meter::note(|meter| {
            meter.statements += 1;
            meter.largest_change = meter.largest_change.max(changed);
        });
        Ok(changed)
    }

    pub(in crate::store) async fn rows(&mut self, query: Query) -> Result<Vec<AnyRow>> {
        #[cfg(test)]
        Meter::note(|meter| meter.statements += 1);
        await_answer(self.dialect, query.fetch_all(self.connection()))
            .await
            .map_err(|error| self.classify(error))
    }

    /// Whether the query finds any row.
    pub(in crate::store) async fn exists(&mut self, query: Query) -> Result<bool> {
        Ok(!self.rows(query).await?.is_empty())
    }

    /// Reads every row.
    pub(in crate::store) async fn list<T>(
        &mut self,
        query: Query,
        read: impl FnMut(Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let rows = self.rows(query).await?;
        rows.iter().map(Row::new).map(read).collect()
    }

    /// Reads the first row, if there is one.
    pub(in crate::store) async fn optional<T>(
        &mut self,
        query: Query,
        read: impl FnOnce(Row) -> Result<T>,
    ) -> Result<Option<T>> {
        let rows = self.rows(query).await?;
        rows.first().map(Row::new).map(read).transpose()
    }

    /// Reads the first row, which must be there.
    pub(in crate::store) async fn one<T>(
        &mut self,
        query: Query,
        read: impl FnOnce(Row) -> Result<T>,
    ) -> Result<T> {
        self.optional(query, read)
            .await?
            .ok_or(StoreError::Database(sqlx::Error::RowNotFound))
    }

    /// A failed statement that commits by itself may still have done so, unless the server refused
    /// it and kept the connection.
    fn classify(&self, error: sqlx::Error) -> StoreError {
        if matches!(self.kind, SessionKind::Autocommit(_)) && !is_refusal(&error) {
            StoreError::InDoubt(error)
        } else {
            StoreError::Database(error)
        }
    }
}

fn is_refusal(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some() && !StoreError::ends_connection(error)
}
