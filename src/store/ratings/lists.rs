//! Statements that read or write many ratings at once, so that the ratings' lock is held for few
//! round trips.

use std::collections::HashMap;

use sqlx::AssertSqlSafe;

use super::columns::{pool_id, read_pool};
use crate::{
    model::{PlayerId, RatingPool},
    store::db::{Query, Result, Row, Session, Stored, placeholder_rows},
};

/// Only lists as short as those of a game's end recur often enough to be kept prepared.
const MOST_ROWS_KEPT_PREPARED: usize = 8;

/// A player in a pool.
pub type PoolMember = (PlayerId, RatingPool);

/// A statement with a `VALUES` list between its two parts. The caller binds the values.
pub fn around_values(before: &str, rows: usize, columns: usize, after: &str) -> Query {
    let values = placeholder_rows(rows, columns);
    let text = format!("{before} VALUES {values} {after}");
    sql!(AssertSqlSafe(text)).persistent(rows <= MOST_ROWS_KEPT_PREPARED)
}

pub fn read_member(row: Row) -> Result<PoolMember> {
    Ok((row.get("player_id")?, read_pool(row)?))
}

impl Session {
    /// Runs a statement that can read the table `members (player_id, pool, variant)`.
    pub(super) async fn list_for<T>(
        &mut self,
        members: &[PoolMember],
        statement: &str,
        read: impl FnMut(Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        const COLUMNS: usize = 3;
        if members.is_empty() {
            return Ok(Vec::new());
        }
        let before = "WITH members (player_id, pool, variant) AS (";
        let mut query = around_values(before, members.len(), COLUMNS, &format!(") {statement}"));
        for &(player, pool) in members {
            query = query
                .bind(player)
                .bind(pool_id(pool))
                .bind(Stored(pool.variant));
        }
        self.list(query, read).await
    }

    /// Does the same, and gathers the rows by the member that each names.
    pub(super) async fn lists_by_member<T>(
        &mut self,
        members: &[PoolMember],
        statement: &str,
        read: fn(Row) -> Result<T>,
    ) -> Result<HashMap<PoolMember, Vec<T>>> {
        let read_both = |row: Row| Ok((read_member(row)?, read(row)?));
        let mut lists = HashMap::<_, Vec<_>>::new();
        for (member, item) in self.list_for(members, statement, read_both).await? {
            lists.entry(member).or_default().push(item);
        }
        Ok(lists)
    }
}
