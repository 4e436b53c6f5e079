//! Copies of a whole SQLite database: to a file, or into PostgreSQL.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, Column, Row as _, ValueRef,
    any::{AnyRow, AnyTypeInfoKind},
};

use super::{Result, Session, Store, StoreError, location::Dialect, session::Row};

/// Every table, after those that it refers to.
const TABLES: [&str; 14] = [
    "players",
    "servers",
    "matches",
    "turns",
    "challenges",
    "offers",
    "owed",
    "heartbeats",
    "ratings",
    "standing_bands",
    "ledger",
    "pastes",
    "puzzlers",
    "puzzle_tries",
];
const ROWS_PER_INSERT: usize = 500;

#[derive(Hash)]
enum Cell {
    Null,
    Integer(i64),
    RealBits(u64),
    Text(String),
}

/// A count of rows and a hash of them that ignores their order.
#[derive(Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    hash: u64,
}

impl Digest {
    fn add(&mut self, cells: &[Cell]) {
        let mut hasher = DefaultHasher::new();
        cells.hash(&mut hasher);
        self.rows += 1;
        self.hash = self.hash.wrapping_add(hasher.finish());
    }
}

impl Store {
    /// Writes a consistent copy to a new file, while the bot goes on.
    pub async fn back_up(&self, to: &Path) -> Result<()> {
        if self.dialect != Dialect::Sqlite {
            return Err(StoreError::Unsuitable("backup copies SQLite; use pg_dump for PostgreSQL"));
        }
        let to = to.to_str().ok_or(StoreError::Unsuitable("the backup's path is not valid Unicode"))?;
        self.read().await?.run(sql!("VACUUM INTO $1", to)).await.map(drop)
    }

    /// Fills the empty PostgreSQL `target`, reads it back, and commits only if it is equal.
    /// Returns how many rows there are.
    pub async fn copy_to(&self, target: &Self) -> Result<u64> {
        if (self.dialect, target.dialect) != (Dialect::Sqlite, Dialect::Postgres) {
            return Err(StoreError::Unsuitable("copy-to goes from SQLite to PostgreSQL"));
        }
        // Holding the write lock keeps a running bot from adding turns that the copy would lack.
        let (mut from, mut to) = (self.write().await?, target.write().await?);
        for table in TABLES {
            if !to.all(sql!(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")))).await?.is_empty() {
                return Err(StoreError::Unsuitable("the PostgreSQL database is not empty"));
            }
        }
        let mut rows = 0;
        for table in TABLES {
            let original = copy_table(&mut from, &mut to, table).await?;
            if digest(&mut to, table).await? != original {
                return Err(StoreError::CopyDiffers(table));
            }
            rows += original.rows;
        }
        let read_counter = |row: &mut Row| Ok((row.take::<String>()?, row.take::<i64>()?));
        for (table, last) in
            from.list(sql!("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"), read_counter).await?
        {
            to.run(sql!("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", table, last)).await?;
        }
        to.commit().await?;
        Ok(rows)
    }
}

async fn copy_table(from: &mut Session, to: &mut Session, table: &str) -> Result<Digest> {
    let (mut digest, select) = (Digest::default(), sql!(AssertSqlSafe(format!("SELECT * FROM {table}"))));
    let mut batches = select.fetch(from.connection()).try_chunks(ROWS_PER_INSERT);
    while let Some(batch) = batches.try_next().await.map_err(|error| error.1)? {
        let rows = batch.iter().map(cells).collect::<Result<Vec<_>>>()?;
        let names: Vec<_> = batch.iter().take(1).flat_map(AnyRow::columns).map(Column::name).collect();
        let text = format!("INSERT INTO {table} ({}) VALUES {}", names.join(", "), placeholders(&rows));
        let mut insert = sql!(AssertSqlSafe(text)).persistent(false);
        for row in rows {
            digest.add(&row);
            for cell in row {
                insert = match cell {
                    Cell::Null => insert,
                    Cell::Integer(value) => insert.bind(value),
                    Cell::RealBits(bits) => insert.bind(f64::from_bits(bits)),
                    Cell::Text(text) => insert.bind(text),
                };
            }
        }
        to.run(insert).await?;
    }
    Ok(digest)
}

/// NULL is spelt out, as a bound one would need its column's type.
fn placeholders(rows: &[Vec<Cell>]) -> String {
    let mut bound = 0;
    let mut placeholder = |cell: &Cell| {
        if matches!(cell, Cell::Null) {
            return "NULL".to_owned();
        }
        bound += 1;
        format!("${bound}")
    };
    let tuples =
        rows.iter().map(|row| format!("({})", row.iter().map(&mut placeholder).collect::<Vec<_>>().join(", ")));
    tuples.collect::<Vec<_>>().join(", ")
}

async fn digest(session: &mut Session, table: &str) -> Result<Digest> {
    let mut digest = Digest::default();
    let mut rows = sql!(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(session.connection());
    while let Some(row) = rows.try_next().await? {
        digest.add(&cells(&row)?);
    }
    Ok(digest)
}

fn cells(row: &AnyRow) -> Result<Vec<Cell>> {
    let cell = |column| {
        let value = row.try_get_raw(column)?;
        Ok(match value.type_info().kind() {
            _ if value.is_null() => Cell::Null,
            AnyTypeInfoKind::Text => Cell::Text(row.try_get(column)?),
            AnyTypeInfoKind::Double => Cell::RealBits(row.try_get::<f64, _>(column)?.to_bits()),
            _ => Cell::Integer(row.try_get(column)?),
        })
    };
    (0..row.len()).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn every_table_is_copied() {
        let folder = tempfile::tempdir().unwrap();
        let store =
            Store::open(&super::super::Location::sqlite_file(&folder.path().join("a.db")).unwrap()).await.unwrap();
        let query = sql!("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '%sql%' ORDER BY name");
        let found: Vec<String> = store.read().await.unwrap().list(query, Row::take).await.unwrap();
        let mut listed = TABLES;
        listed.sort_unstable();
        assert_eq!(found, listed);
    }
}
