//! Several writes that go to the database in one round trip, and happen only if the first of them does.

use sqlx::{Any, Arguments, AssertSqlSafe, Encode, Type, any::AnyArguments};

use super::{Result, location::Dialect, session::Query};

/// A value that is bound, and gives its placeholder.
pub type Value<'a> = (&'a str, String);

#[derive(Default)]
pub struct Script {
    arguments: AnyArguments,
    unbound: Option<sqlx::error::BoxDynError>,
    /// Each is cut where its guard goes, with whether it returns an id.
    writes: Vec<(String, String, bool)>,
}

impl Script {
    pub fn bind<'q>(&mut self, value: impl Encode<'q, Any> + Type<Any>) -> String {
        self.unbound = self.arguments.add(value).err().or(self.unbound.take());
        format!("${}", self.arguments.len())
    }

    pub fn delete(&mut self, table: &str, condition: &str) {
        self.writes.push((
            format!("DELETE FROM {table} WHERE {condition} AND "),
            String::new(),
            false,
        ));
    }

    pub fn insert(&mut self, table: &str, values: &[Value]) {
        self.writes
            .push((insertion(table, values), String::new(), false));
    }

    pub fn insert_returning_id(&mut self, table: &str, values: &[Value]) {
        self.writes
            .push((insertion(table, values), " RETURNING id".into(), true));
    }

    /// The first `keys` of the values tell which row.
    pub fn upsert(&mut self, table: &str, keys: usize, values: &[Value]) {
        let (key, rest) = values.split_at(keys);
        let conflict = format!(
            " ON CONFLICT ({}) DO UPDATE SET {}",
            names(key),
            assignments(rest)
        );
        self.writes
            .push((insertion(table, values), conflict, false));
    }

    /// Updates the row of `table` that meets `condition`, and if there is one, does all the rest.
    /// The query then gives the ids that were asked for, and a last row of 0. Otherwise it gives no row.
    pub fn after_update(
        self,
        dialect: Dialect,
        table: &str,
        condition: &str,
        values: &[Value],
    ) -> Result<Query> {
        let update = format!(
            "UPDATE {table} SET {} WHERE {condition} RETURNING CAST(0 AS BIGINT) AS id",
            assignments(values)
        );
        let (writes, guarded) = (self.writes.iter(), |source: &str| {
            format!("EXISTS (SELECT 1 FROM {source})")
        });
        let text = match dialect {
            // SQLite takes several statements in one call, and has one writer, so the update can come last.
            Dialect::Sqlite => {
                let guard = guarded(&format!("{table} WHERE {condition}"));
                writes
                    .map(|(head, tail, _)| format!("{head}{guard}{tail}; "))
                    .chain([update])
                    .collect()
            }
            // PostgreSQL takes only one, but that may hold several.
            Dialect::Postgres => {
                let (mut with, mut selects, guard) = (
                    vec![format!("updated AS ({update})")],
                    Vec::new(),
                    guarded("updated"),
                );
                for (number, (head, tail, returns_id)) in writes.enumerate() {
                    with.push(format!("write{number} AS ({head}{guard}{tail})"));
                    selects.extend(
                        returns_id.then(|| format!("SELECT id FROM write{number} UNION ALL ")),
                    );
                }
                format!(
                    "WITH {} {}SELECT id FROM updated",
                    with.join(", "),
                    selects.concat()
                )
            }
        };
        match self.unbound {
            Some(error) => Err(sqlx::Error::Encode(error).into()),
            None => Ok(sqlx::query_with(AssertSqlSafe(text), self.arguments)),
        }
    }
}

fn insertion(table: &str, values: &[Value]) -> String {
    let placeholders: Vec<_> = values
        .iter()
        .map(|(_, placeholder)| placeholder.as_str())
        .collect();
    format!(
        "INSERT INTO {table} ({}) SELECT {} WHERE ",
        names(values),
        placeholders.join(", ")
    )
}

fn names(values: &[Value]) -> String {
    values
        .iter()
        .map(|&(name, _)| name)
        .collect::<Vec<_>>()
        .join(", ")
}

fn assignments(values: &[Value]) -> String {
    values
        .iter()
        .map(|(name, placeholder)| format!("{name} = {placeholder}"))
        .collect::<Vec<_>>()
        .join(", ")
}
