//! Reading a row, by its columns' names and as our own types.

use arrayvec::ArrayString;
use sqlx::{Any, Decode, Row as _, Type, any::AnyRow};

use super::{Result, StoreError, columns::Stored};
use crate::rules::Position;

pub trait Column: for<'r> Decode<'r, Any> + Type<Any> {}
impl<T: for<'r> Decode<'r, Any> + Type<Any>> Column for T {}

#[derive(Clone, Copy)]
pub struct Row<'r> {
    row: &'r AnyRow,
    table: &'static str,
}

/// Selects `columns` of the table with this alias, for [`Row::of`] to read.
pub fn select(table: &str, columns: &[&str]) -> String {
    columns
        .iter()
        .map(|column| format!("{table}.{column} AS {table}_{column}"))
        .collect::<Vec<_>>()
        .join(", ")
}

impl<'r> Row<'r> {
    pub const fn new(row: &'r AnyRow) -> Self {
        Self { row, table: "" }
    }

    /// The columns that [`select`] took from one of several tables.
    pub const fn of(self, table: &'static str) -> Self {
        Self { table, ..self }
    }

    pub fn get<T: Column>(self, column: &str) -> Result<T> {
        let mut name = ArrayString::<48>::new();
        for part in [
            self.table,
            if self.table.is_empty() { "" } else { "_" },
            column,
        ] {
            name.try_push_str(part)
                .map_err(|_| sqlx::Error::ColumnNotFound(column.into()))?;
        }
        Ok(self.row.try_get(name.as_str())?)
    }

    pub fn stored<T>(self, column: &str) -> Result<T>
    where
        Stored<T>: Column,
    {
        Ok(self.get::<Stored<T>>(column)?.0)
    }

    pub fn stored_or_none<T>(self, column: &str) -> Result<Option<T>>
    where
        Stored<T>: Column,
    {
        Ok(self
            .get::<Option<Stored<T>>>(column)?
            .map(|stored| stored.0))
    }

    /// From the columns `variant` and `start_position`.
    pub fn start(self) -> Result<Position> {
        let text: String = self.get("start_position")?;
        let position = Position::parse(&text, self.stored("variant")?);
        position.map_err(|error| StoreError::Corrupt(format!("position {text:?}: {error}")))
    }
}

/// The value of a row that has one column.
pub fn only<T: Column>(row: Row) -> Result<T> {
    Ok(row.row.try_get(0)?)
}
