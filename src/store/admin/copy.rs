//! Copies a whole SQLite database into PostgreSQL.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, Column, Row as _, ValueRef,
    any::{AnyRow, AnyTypeInfoKind},
};

use super::sqlite_file;
use crate::store::{Result, Session, Store, StoreError, db::Dialect};

const ROWS_PER_INSERT: usize = 500;

#[derive(Hash)]
enum Cell {
    Null,
    Integer(i64),
    RealBits(u64),
    Text(String),
}

/// A count of rows and a hash of them that ignores their order, and that of their columns.
#[derive(Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    hash: u64,
}

impl Digest {
    fn add(&mut self, names: &[&str], cells: &[Cell]) {
        let mut hasher = DefaultHasher::new();
        std::iter::zip(names, cells)
            .collect::<BTreeMap<_, _>>()
            .hash(&mut hasher);
        self.rows += 1;
        self.hash = self.hash.wrapping_add(hasher.finish());
    }
}

impl Store {
    /// Fills the empty PostgreSQL `target`, reads it back, and commits only if it is equal.
    /// Returns how many rows there are.
    pub async fn copy_to(&self, target: &Self) -> Result<u64> {
        if (self.dialect, target.dialect) != (Dialect::Sqlite, Dialect::Postgres) {
            return Err(StoreError::Unsuitable(
                "copy-to goes from SQLite to PostgreSQL",
            ));
        }
        // Holding the write lock keeps a running bot from adding turns that the copy would lack.
        let (mut from, mut to) = (self.write().await?, target.write().await?);
        let tables = tables_in_order(&mut from).await?;
        for table in &tables {
            if !to
                .all(sql!(AssertSqlSafe(format!(
                    "SELECT 1 FROM {table} LIMIT 1"
                ))))
                .await?
                .is_empty()
            {
                return Err(StoreError::Unsuitable(
                    "the PostgreSQL database is not empty",
                ));
            }
        }
        to.run(sql!("SET CONSTRAINTS ALL DEFERRED")).await?;
        let mut rows = 0;
        for table in &tables {
            let original = copy_table(&mut from, &mut to, table).await?;
            if digest(&mut to, table).await? != original {
                return Err(StoreError::CopyDiffers(table.clone()));
            }
            rows += original.rows;
        }
        for (table, last) in sqlite_file::counters(from.connection()).await? {
            if last > 0 && tables.contains(&table) {
                to.run(sql!(
                    "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)",
                    table,
                    last
                ))
                .await?;
            }
        }
        to.commit().await?;
        Ok(rows)
    }
}

/// Every table of ours, after those that it refers to. Keys that form a circle must be `DEFERRABLE`.
async fn tables_in_order(sqlite: &mut Session) -> Result<Vec<String>> {
    let tables = "SELECT name FROM sqlite_schema \
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> '_sqlx_migrations' ORDER BY name";
    let keys = "SELECT t.name, k.\"table\" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k \
         WHERE t.type = 'table' AND t.name <> k.\"table\"";
    let tables: Vec<String> = sqlx::query_scalar(tables)
        .fetch_all(sqlite.connection())
        .await?;
    let keys: Vec<(String, String)> = sqlx::query_as(keys).fetch_all(sqlite.connection()).await?;
    let (mut seen, mut ordered) = (Vec::new(), Vec::new());
    for table in &tables {
        place_after_parents(table, &keys, &mut seen, &mut ordered);
    }
    Ok(ordered)
}

fn place_after_parents<'a>(
    table: &'a str,
    keys: &'a [(String, String)],
    seen: &mut Vec<&'a str>,
    ordered: &mut Vec<String>,
) {
    if seen.contains(&table) {
        return;
    }
    seen.push(table);
    for (_, parent) in keys.iter().filter(|(child, _)| child == table) {
        place_after_parents(parent, keys, seen, ordered);
    }
    ordered.push(table.to_owned());
}

async fn copy_table(from: &mut Session, to: &mut Session, table: &str) -> Result<Digest> {
    let (mut digest, select) = (
        Digest::default(),
        sql!(AssertSqlSafe(format!("SELECT * FROM {table}"))),
    );
    let mut batches = select.fetch(from.connection()).try_chunks(ROWS_PER_INSERT);
    while let Some(batch) = batches.try_next().await.map_err(|error| error.1)? {
        let rows = batch.iter().map(cells).collect::<Result<Vec<_>>>()?;
        let names: Vec<_> = batch
            .iter()
            .take(1)
            .flat_map(AnyRow::columns)
            .map(Column::name)
            .collect();
        let text = format!(
            "INSERT INTO {table} ({}) VALUES {}",
            names.join(", "),
            placeholders(&rows)
        );
        let mut insert = sql!(AssertSqlSafe(text)).persistent(false);
        for row in rows {
            digest.add(&names, &row);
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
    let tuples = rows.iter().map(|row| {
        format!(
            "({})",
            row.iter()
                .map(&mut placeholder)
                .collect::<Vec<_>>()
                .join(", ")
        )
    });
    tuples.collect::<Vec<_>>().join(", ")
}

async fn digest(session: &mut Session, table: &str) -> Result<Digest> {
    let mut digest = Digest::default();
    let mut rows =
        sql!(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(session.connection());
    while let Some(row) = rows.try_next().await? {
        digest.add(
            &row.columns().iter().map(Column::name).collect::<Vec<_>>(),
            &cells(&row)?,
        );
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
    async fn a_new_table_is_found_and_follows_those_it_refers_to() {
        let folder = tempfile::tempdir().unwrap();
        let store =
            Store::open(&crate::store::Location::sqlite_file(&folder.path().join("a.db")).unwrap())
                .await
                .unwrap();
        let mut session = store.write().await.unwrap();
        let create = "CREATE TABLE a (parent BIGINT REFERENCES a, game BIGINT REFERENCES matches)";
        session.run(sql!(create)).await.unwrap();
        let tables = tables_in_order(&mut session).await.unwrap();
        let place = |name| tables.iter().position(|table| table == name).unwrap();
        assert!(
            place("players") < place("matches")
                && place("matches") < place("a").min(place("turns"))
        );
        assert!(
            !tables.iter().any(|table| table.contains("sql")),
            "{tables:?}"
        );
    }
}
