//! Pieces of SQL text, for statements that are put together at run time.

use std::fmt::Display;

pub fn comma_separated(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

/// The rows of a `VALUES` list: `($1, $2), ($3, $4)` and so on.
pub fn placeholder_rows(rows: usize, columns: usize) -> String {
    comma_separated((0..rows).map(|row| {
        let placeholders = (1..=columns).map(|column| format!("${}", row * columns + column));
        format!("({})", comma_separated(placeholders))
    }))
}

/// Selects each column as `alias_column`, which is how [`Row::of`](super::Row::of) finds it.
pub fn prefixed_columns(alias: &str, columns: &[&str]) -> String {
    let prefixed = |column| format!("{alias}.{column} AS {alias}_{column}");
    comma_separated(columns.iter().map(prefixed))
}
