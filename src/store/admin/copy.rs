//! Copies a whole SQLite database into PostgreSQL.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use futures_util::{TryStreamExt, stream::TryChunksError};
use sqlx::{
    AssertSqlSafe, Column, Row as _, ValueRef,
    any::{AnyRow, AnyTypeInfoKind},
};

use super::sqlite_file;
use crate::store::db::{Dialect, Query, Result, Session, Store, StoreError};

const ROWS_PER_INSERT: usize = 500;

/// The value of a column of any type.
#[derive(Hash)]
enum RawValue {
    Null,
    Integer(i64),
    /// A float is kept as its bits, which can be hashed.
    RealBits(u64),
    Text(String),
}

/// A count and a hash of a table's rows. The order of rows and of columns makes no difference.
#[derive(Default, PartialEq, Eq)]
struct TableDigest {
    rows: u64,
    hash: u64,
}

impl TableDigest {
    fn add_row(&mut self, names: &[&str], values: &[RawValue]) {
        let by_name: BTreeMap<_, _> = std::iter::zip(names, values).collect();
        let mut hasher = DefaultHasher::new();
        by_name.hash(&mut hasher);
        self.rows += 1;
        self.hash = self.hash.wrapping_add(hasher.finish());
    }
}

impl Store {
    /// Fills the empty PostgreSQL `target`, reads it back, and commits only if it is equal.
    /// Returns how many rows there are.
    pub async fn copy_to(&self, target: &Self) -> Result<u64> {
        if self.dialect != Dialect::Sqlite || target.dialect != Dialect::Postgres {
            return Err(StoreError::Unsuitable(
                "copy-to goes from SQLite to PostgreSQL",
            ));
        }
        // Holding the write lock keeps a running bot from adding turns that the copy would lack.
        let mut from = self.write().await?;
        let mut to = target.write().await?;
        let tables = tables_in_order(&mut from).await?;
        check_empty(&mut to, &tables).await?;

        to.run(sql!("SET CONSTRAINTS ALL DEFERRED")).await?;
        let mut rows = 0;
        for table in &tables {
            let original = copy_table(&mut from, &mut to, table).await?;
            if digest_table(&mut to, table).await? != original {
                return Err(StoreError::CopyDiffers(table.clone()));
            }
            rows += original.rows;
        }
        copy_counters(&mut from, &mut to, &tables).await?;
        to.commit().await?;
        Ok(rows)
    }
}

async fn check_empty(postgres: &mut Session, tables: &[String]) -> Result<()> {
    for table in tables {
        let text = format!("SELECT 1 FROM {table} LIMIT 1");
        if postgres.exists(sql!(AssertSqlSafe(text))).await? {
            return Err(StoreError::Unsuitable(
                "the PostgreSQL database is not empty",
            ));
        }
    }
    Ok(())
}

/// Sees that PostgreSQL gives out no id that SQLite has given out already.
async fn copy_counters(from: &mut Session, to: &mut Session, tables: &[String]) -> Result<()> {
    for (table, last_id) in sqlite_file::counters(from.connection()).await? {
        if last_id > 0 && tables.contains(&table) {
            let query = sql!(
                "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)",
                table,
                last_id
            );
            to.run(query).await?;
        }
    }
    Ok(())
}

/// Every table of ours, each after those that it refers to. Foreign keys that form a circle must be
/// `DEFERRABLE`.
async fn tables_in_order(sqlite: &mut Session) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT name FROM sqlite_schema
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> '_sqlx_migrations'
         ORDER BY name",
    );
    let tables: Vec<String> = query.fetch_all(sqlite.connection()).await?;

    let query = sqlx::query_as(
        r#"SELECT t.name, k."table" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
           WHERE t.type = 'table' AND t.name <> k."table""#,
    );
    let foreign_keys: Vec<(String, String)> = query.fetch_all(sqlite.connection()).await?;

    let mut seen = Vec::new();
    let mut ordered = Vec::new();
    for table in &tables {
        place_after_parents(table, &foreign_keys, &mut seen, &mut ordered);
    }
    Ok(ordered)
}

/// Each foreign key is a pair of a child table and its parent.
fn place_after_parents<'a>(
    table: &'a str,
    foreign_keys: &'a [(String, String)],
    seen: &mut Vec<&'a str>,
    ordered: &mut Vec<String>,
) {
    if seen.contains(&table) {
        return;
    }
    seen.push(table);
    for (child, parent) in foreign_keys {
        if child == table {
            place_after_parents(parent, foreign_keys, seen, ordered);
        }
    }
    ordered.push(table.to_owned());
}

/// Returns the digest of what was read.
async fn copy_table(from: &mut Session, to: &mut Session, table: &str) -> Result<TableDigest> {
    let mut digest = TableDigest::default();
    let mut batches = select_all(table)
        .fetch(from.connection())
        .try_chunks(ROWS_PER_INSERT);
    while let Some(batch) = batches
        .try_next()
        .await
        .map_err(|TryChunksError(_, error)| error)?
    {
        let names = batch.first().map(column_names).unwrap_or_default();
        let rows = batch.iter().map(read_values).collect::<Result<Vec<_>>>()?;
        for row in &rows {
            digest.add_row(&names, row);
        }
        to.run(insert_rows(table, &names, rows)).await?;
    }
    Ok(digest)
}

async fn digest_table(session: &mut Session, table: &str) -> Result<TableDigest> {
    let mut digest = TableDigest::default();
    let mut rows = select_all(table).fetch(session.connection());
    while let Some(row) = rows.try_next().await? {
        digest.add_row(&column_names(&row), &read_values(&row)?);
    }
    Ok(digest)
}

fn select_all(table: &str) -> Query {
    sql!(AssertSqlSafe(format!("SELECT * FROM {table}")))
}

fn insert_rows(table: &str, names: &[&str], rows: Vec<Vec<RawValue>>) -> Query {
    let text = format!(
        "INSERT INTO {table} ({}) VALUES {}",
        names.join(", "),
        placeholders(&rows)
    );
    let mut query = sql!(AssertSqlSafe(text)).persistent(false);
    for value in rows.into_iter().flatten() {
        query = match value {
            RawValue::Null => query,
            RawValue::Integer(number) => query.bind(number),
            RawValue::RealBits(bits) => query.bind(f64::from_bits(bits)),
            RawValue::Text(text) => query.bind(text),
        };
    }
    query
}

/// The rows of a `VALUES` list. NULL is spelt out, as a bound one would need its column's type.
fn placeholders(rows: &[Vec<RawValue>]) -> String {
    let mut bound = 0;
    let mut tuples = Vec::new();
    for row in rows {
        let mut items = Vec::new();
        for value in row {
            if matches!(value, RawValue::Null) {
                items.push("NULL".to_owned());
            } else {
                bound += 1;
                items.push(format!("${bound}"));
            }
        }
        tuples.push(format!("({})", items.join(", ")));
    }
    tuples.join(", ")
}

fn column_names(row: &AnyRow) -> Vec<&str> {
    row.columns().iter().map(Column::name).collect()
}

fn read_values(row: &AnyRow) -> Result<Vec<RawValue>> {
    (0..row.len())
        .map(|column| read_value(row, column))
        .collect()
}

fn read_value(row: &AnyRow, column: usize) -> Result<RawValue> {
    let value = row.try_get_raw(column)?;
    if value.is_null() {
        return Ok(RawValue::Null);
    }
    Ok(match value.type_info().kind() {
        AnyTypeInfoKind::Text => RawValue::Text(row.try_get(column)?),
        AnyTypeInfoKind::Double => RawValue::RealBits(row.try_get::<f64, _>(column)?.to_bits()),
        _ => RawValue::Integer(row.try_get(column)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::db::Location;

    #[tokio::test]
    async fn a_new_table_is_found_and_follows_those_it_refers_to() {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::sqlite_file(&folder.path().join("a.db")).unwrap();
        let store = Store::open(&location).await.unwrap();
        let mut session = store.write().await.unwrap();
        let create = "CREATE TABLE a (parent BIGINT REFERENCES a, game BIGINT REFERENCES matches)";
        session.run(sql!(create)).await.unwrap();

        let tables = tables_in_order(&mut session).await.unwrap();

        let place = |name| tables.iter().position(|table| table == name).unwrap();
        assert!(place("players") < place("matches"));
        assert!(place("matches") < place("a"));
        assert!(place("matches") < place("turns"));
        assert!(
            !tables.iter().any(|table| table.contains("sql")),
            "{tables:?}"
        );
    }
}
