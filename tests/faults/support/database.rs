//! Reading and changing the bot's database from outside.

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, any::AnyRow};

use super::table::Table;
use crate::{
    standin::Setup,
    timing::{eventually, now},
};

#[derive(Clone)]
pub struct Database {
    url: String,
}

impl Database {
    pub fn of(setup: &Setup) -> Self {
        Self {
            url: setup.database_url(),
        }
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn rows(&self, sql: &str) -> Vec<AnyRow> {
        let mut connection = self.connect().await;
        let rows = sqlx::raw_sql(AssertSqlSafe(sql))
            .fetch_all(&mut connection)
            .await
            .unwrap();
        connection.close().await.unwrap();
        rows
    }

    pub async fn number(&self, sql: &str) -> i64 {
        self.rows(sql).await[0].get(0)
    }

    /// Counts rows, which are given as what follows `FROM`.
    pub async fn count(&self, rows: &str) -> i64 {
        self.number(&format!("SELECT COUNT(*) FROM {rows}")).await
    }

    /// Keeps the bot from playing turns until the connection is closed.
    pub async fn lock(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        let sql = if self.url.starts_with("sqlite") {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK matches IN EXCLUSIVE MODE"
        };
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection
    }

    pub async fn deadline(&self, table: &Table) -> i64 {
        self.number(&format!(
            "SELECT deadline FROM matches WHERE id = {}",
            table.id
        ))
        .await
    }

    /// Sets columns of `matches` by `change`, which may end in a `WHERE`. It also brings forward
    /// each clock's job, so that this is due no later than its match's reminder and deadline.
    pub async fn set_clocks(&self, change: &str) {
        let reminder = "(SELECT COALESCE(remind_at, deadline) FROM matches WHERE id = match_id)";
        let deadline = "(SELECT deadline FROM matches WHERE id = match_id)";
        let statements = format!(
            "UPDATE matches SET revision = revision + 1, {change};
             UPDATE jobs SET due_at = {reminder} WHERE due_at > {reminder};
             UPDATE jobs SET due_at = {deadline} WHERE due_at > {deadline}"
        );
        self.rows(&statements).await;
    }

    /// Leaves the player on move this long, and returns the deadline.
    pub async fn leave_time(&self, table: &Table, milliseconds: i64) -> i64 {
        let deadline = now() + milliseconds;
        self.set_clocks(&format!(
            "deadline = {deadline}, remind_at = NULL WHERE id = {}",
            table.id
        ))
        .await;
        deadline
    }

    pub async fn termination(&self, table: &Table) -> Option<String> {
        let sql = format!("SELECT termination FROM matches WHERE id = {}", table.id);
        self.rows(&sql).await[0].get(0)
    }

    pub async fn turns(&self, table: &Table) -> Vec<String> {
        let rows = self
            .rows(&format!(
                "SELECT notation FROM turns WHERE match_id = {} ORDER BY number",
                table.id
            ))
            .await;
        rows.iter().map(|row| row.get(0)).collect()
    }

    /// Waits until the game has ended.
    pub async fn ended(&self, table: &Table) {
        eventually("the game to end", async || {
            self.termination(table).await.is_some()
        })
        .await;
    }

    /// Waits until the outbox holds nothing about the game.
    pub async fn settled_for(&self, table: &Table) {
        let unsent = format!("outbox WHERE match_id = {}", table.id);
        eventually("the game to have nothing unsent", async || {
            self.count(&unsent).await == 0
        })
        .await;
    }
}
