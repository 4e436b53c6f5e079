//! Joins an update and the writes that depend on it into one round trip to the database.

use sqlx::{Any, Arguments, AssertSqlSafe, Encode, Type, any::AnyArguments, error::BoxDynError};

use super::{Dialect, Query, Result, comma_separated};

/// Writes that happen only if one update finds its row. All of them share one list of bound values.
///
/// Every turn is stored this way, because round trips are most of its cost on PostgreSQL. As a
/// transaction of single statements a turn takes six round trips instead of one, and four times as
/// long when the server is 1 ms away.
#[derive(Default)]
pub struct Script {
    arguments: AnyArguments,
    /// This is reported when the query is built, so that binding needs no `?`.
    bind_error: Option<BoxDynError>,
    writes: Vec<GuardedWrite>,
}

/// A column, with the placeholder of the value that was bound for it.
pub struct BoundColumn {
    pub name: &'static str,
    pub placeholder: String,
}

/// A statement with a gap in its `WHERE`, for the condition that the update finds its row.
struct GuardedWrite {
    before_guard: String,
    after_guard: String,
    returns_id: bool,
}

impl Script {
    /// Returns the value's placeholder, such as `$3`.
    pub fn bind<'q>(&mut self, value: impl Encode<'q, Any> + Type<Any>) -> String {
        if let Err(error) = self.arguments.add(value) {
            self.bind_error = Some(error);
        }
        format!("${}", self.arguments.len())
    }

    /// The condition must have no `OR` outside brackets.
    pub fn delete(&mut self, table: &str, condition: &str) {
        self.writes.push(GuardedWrite {
            before_guard: format!("DELETE FROM {table} WHERE {condition} AND"),
            after_guard: String::new(),
            returns_id: false,
        });
    }

    pub fn insert(&mut self, table: &str, columns: &[BoundColumn]) {
        self.writes.push(GuardedWrite {
            before_guard: insert_where(table, columns),
            after_guard: String::new(),
            returns_id: false,
        });
    }

    pub fn insert_returning_id(&mut self, table: &str, columns: &[BoundColumn]) {
        self.writes.push(GuardedWrite {
            before_guard: insert_where(table, columns),
            after_guard: "RETURNING id".to_owned(),
            returns_id: true,
        });
    }

    /// Inserts a row, or updates the one that has the same `key`.
    pub fn upsert(&mut self, table: &str, key: &[BoundColumn], rest: &[BoundColumn]) {
        let key_names = comma_separated(key.iter().map(|column| column.name));
        let assignments = assignments(rest);
        self.writes.push(GuardedWrite {
            before_guard: insert_where(table, key.iter().chain(rest)),
            after_guard: format!("ON CONFLICT ({key_names}) DO UPDATE SET {assignments}"),
            returns_id: false,
        });
    }

    /// Builds the query that updates the row of `table` that meets `condition`, and does all the
    /// other writes only if there is such a row.
    ///
    /// The query then gives a row for each id that was asked for, and a last row that holds 0.
    /// Otherwise it gives no row.
    pub fn into_query(
        self,
        dialect: Dialect,
        table: &str,
        condition: &str,
        columns: &[BoundColumn],
    ) -> Result<Query> {
        if let Some(error) = self.bind_error {
            return Err(sqlx::Error::Encode(error).into());
        }
        let update = format!(
            "UPDATE {table} SET {} WHERE {condition} RETURNING CAST(0 AS BIGINT) AS id",
            assignments(columns)
        );
        let text = match dialect {
            Dialect::Sqlite => self.sqlite_text(update, table, condition),
            Dialect::Postgres => self.postgres_text(&update),
        };
        Ok(sqlx::query_with(AssertSqlSafe(text), self.arguments))
    }

    /// SQLite takes several statements in one call. It has one writer, so the row cannot change in
    /// between, and the update can come last.
    fn sqlite_text(&self, update: String, table: &str, condition: &str) -> String {
        let guard = format!("EXISTS (SELECT 1 FROM {table} WHERE {condition})");
        let mut statements: Vec<_> = self.writes.iter().map(|write| write.text(&guard)).collect();
        statements.push(update);
        statements.join("; ")
    }

    /// PostgreSQL takes only one statement, but its `WITH` may hold any number of writes.
    fn postgres_text(&self, update: &str) -> String {
        let mut parts = vec![format!("updated AS ({update})")];
        let mut selects = Vec::new();
        for (number, write) in self.writes.iter().enumerate() {
            let text = write.text("EXISTS (SELECT 1 FROM updated)");
            parts.push(format!("write{number} AS ({text})"));
            if write.returns_id {
                selects.push(format!("SELECT id FROM write{number}"));
            }
        }
        selects.push("SELECT id FROM updated".to_owned());
        format!("WITH {} {}", parts.join(", "), selects.join(" UNION ALL "))
    }
}

impl GuardedWrite {
    fn text(&self, guard: &str) -> String {
        format!("{} {guard} {}", self.before_guard, self.after_guard)
    }
}

/// An `INSERT` up to its `WHERE`. It selects its values, because `VALUES` takes no condition.
fn insert_where<'a>(table: &str, columns: impl IntoIterator<Item = &'a BoundColumn>) -> String {
    let (names, placeholders): (Vec<_>, Vec<_>) = columns
        .into_iter()
        .map(|column| (column.name, column.placeholder.as_str()))
        .unzip();
    format!(
        "INSERT INTO {table} ({}) SELECT {} WHERE",
        names.join(", "),
        placeholders.join(", ")
    )
}

fn assignments(columns: &[BoundColumn]) -> String {
    let assignment = |column: &BoundColumn| format!("{} = {}", column.name, column.placeholder);
    comma_separated(columns.iter().map(assignment))
}
