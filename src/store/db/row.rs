//! Reading a row, by its columns' names and as our own types.

use arrayvec::ArrayString;
use sqlx::{Any, Decode, Row as _, Type, any::AnyRow};

use super::{Result, StoreError, Stored};
use crate::rules::Position;

/// A column's name is put together on the stack, as every turn reads dozens of them.
const LONGEST_COLUMN_NAME: usize = 48;

/// A type that can be read from a column.
pub trait FromColumn: for<'r> Decode<'r, Any> + Type<Any> {}
impl<T: for<'r> Decode<'r, Any> + Type<Any>> FromColumn for T {}

#[derive(Clone, Copy)]
pub struct Row<'r> {
    inner: &'r AnyRow,
    /// The table whose prefixed columns are read, in a row that joins several.
    alias: Option<&'static str>,
}

impl<'r> Row<'r> {
    pub const fn new(inner: &'r AnyRow) -> Self {
        Self { inner, alias: None }
    }

    /// The columns that [`prefixed_columns`](super::prefixed_columns) took from this table.
    pub const fn of(self, alias: &'static str) -> Self {
        Self {
            inner: self.inner,
            alias: Some(alias),
        }
    }

    pub fn get<T: FromColumn>(self, column: &str) -> Result<T> {
        let Some(alias) = self.alias else {
            return Ok(self.inner.try_get(column)?);
        };
        let mut name = ArrayString::<LONGEST_COLUMN_NAME>::new();
        for part in [alias, "_", column] {
            name.try_push_str(part)
                .map_err(|_| sqlx::Error::ColumnNotFound(column.into()))?;
        }
        Ok(self.inner.try_get(name.as_str())?)
    }

    /// Reads a value that was written in a [`Stored`].
    pub fn stored<T>(self, column: &str) -> Result<T>
    where
        Stored<T>: FromColumn,
    {
        let Stored(value) = self.get::<Stored<T>>(column)?;
        Ok(value)
    }

    pub fn stored_or_none<T>(self, column: &str) -> Result<Option<T>>
    where
        Stored<T>: FromColumn,
    {
        let stored = self.get::<Option<Stored<T>>>(column)?;
        Ok(stored.map(|Stored(value)| value))
    }

    /// Reads the columns `variant` and `start_position`.
    pub fn start_position(self) -> Result<Position> {
        let text: String = self.get("start_position")?;
        Position::parse(&text, self.stored("variant")?)
            .map_err(|error| StoreError::Corrupt(format!("position {text:?}: {error}")))
    }
}

/// Reads a row that has only one column.
pub fn scalar<T: FromColumn>(row: Row) -> Result<T> {
    Ok(row.inner.try_get(0)?)
}
