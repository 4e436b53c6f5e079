use std::collections::HashMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, any::AnyRow};

use super::{Table, eventually, now};
use crate::standin::Setup;

/// The bot's database, reached behind its back.
#[derive(Clone)]
pub struct Database(pub String);

impl Database {
    pub fn of(setup: &Setup) -> Self {
        Self(setup.database_url())
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.0).await.unwrap()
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

    pub async fn count(&self, rows: &str) -> i64 {
        self.number(&format!("SELECT COUNT(*) FROM {rows}")).await
    }

    /// Keeps the bot from playing turns until the connection is closed.
    pub async fn lock(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        let sql = if self.0.starts_with("sqlite") {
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

    /// Sets columns of `matches`, and has the bot look at the clocks that are then due sooner.
    pub async fn set_clocks(&self, change: &str) {
        let alarm = "(SELECT COALESCE(remind_at, deadline) FROM matches WHERE id = match_id)";
        let sooner = "(SELECT deadline FROM matches WHERE id = match_id)";
        let jobs = [alarm, sooner]
            .map(|time| format!("UPDATE jobs SET due_at = {time} WHERE due_at > {time}"));
        self.rows(&format!(
            "UPDATE matches SET revision = revision + 1, {change}; {}",
            jobs.join("; ")
        ))
        .await;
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
        self.rows(&format!(
            "SELECT termination FROM matches WHERE id = {}",
            table.id
        ))
        .await[0]
            .get(0)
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

    pub async fn settled_for(&self, table: &Table) {
        let unsent = format!("outbox WHERE match_id = {}", table.id);
        eventually("the game to have nothing unsent", async || {
            self.count(&unsent).await == 0
        })
        .await;
    }

    /// What must hold after any fault: each shown turn is stored once, every message arrives, and ratings add up.
    pub async fn check<'a>(&self, tables: impl IntoIterator<Item = &'a Table>) {
        eventually("the outbox to drain", async || {
            self.count("outbox").await == 0
        })
        .await;
        let mut stored: HashMap<i64, Vec<String>> = HashMap::new();
        for row in self
            .rows("SELECT match_id, notation FROM turns ORDER BY match_id, number")
            .await
        {
            stored.entry(row.get(0)).or_default().push(row.get(1));
        }
        for table in tables {
            let shown: Vec<_> = table.game.turns().iter().map(ToString::to_string).collect();
            assert_eq!(
                stored.remove(&table.id).unwrap_or_default(),
                shown,
                "the turns of game {}",
                table.id
            );
        }
        self.check_ledger_against_results().await;
        self.check_ratings_against_ledger().await;
    }

    async fn check_ledger_against_results(&self) {
        let misrated = "matches m WHERE (SELECT COUNT(*) FROM ledger WHERE match_id = m.id) <> CASE WHEN rated = 1
            AND termination <> 'aborted' AND (SELECT COUNT(*) FROM turns WHERE match_id = m.id) >= 2
            THEN CASE WHEN server_id IS NULL THEN 2 ELSE 4 END ELSE 0 END";
        assert_eq!(
            self.count(misrated).await,
            0,
            "games without one rating change for each player and pool"
        );
        let misscored = "ledger l JOIN matches m ON m.id = l.match_id WHERE half_points <> CASE WHEN winner IS NULL
            THEN 1 WHEN (LOWER(winner) = 'white') = (player_id = white_id) THEN 2 ELSE 0 END";
        assert_eq!(
            self.count(misscored).await,
            0,
            "rating changes that differ from their game's result"
        );
    }

    /// Uses only who scored what against whom, and none of the ledger's own figures.
    async fn check_ratings_against_ledger(&self) {
        let (mut ratings, config) = (
            HashMap::new(),
            Glicko2Config {
                tau: 0.5,
                ..Glicko2Config::new()
            },
        );
        let key = |row: &AnyRow| {
            (
                row.get::<i64, _>(0),
                row.get::<i64, _>(1),
                row.get::<String, _>(2),
            )
        };
        let games = "SELECT player_id, pool, variant, half_points FROM ledger
                     ORDER BY MIN(id) OVER (PARTITION BY match_id, pool), id";
        for game in self.rows(games).await.chunks(2) {
            let [one, other] =
                [0, 1].map(|side| ratings.get(&key(&game[side])).copied().unwrap_or_default());
            let outcome =
                [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][game[0].get::<i64, _>(3) as usize];
            let after: [Glicko2Rating; 2] = glicko2(&one, &other, &outcome, &config).into();
            ratings.extend(game.iter().map(key).zip(after));
        }
        let stored = self
            .rows("SELECT player_id, pool, variant, rating, deviation FROM ratings")
            .await;
        assert_eq!(stored.len(), ratings.len());
        for row in stored {
            let (expected, rating, deviation) = (
                ratings[&key(&row)],
                row.get::<f64, _>(3),
                row.get::<f64, _>(4),
            );
            let error = (expected.rating - rating).abs() + (expected.deviation - deviation).abs();
            assert!(
                error < 1e-6,
                "{:?} has {rating} ± {deviation}, not {expected:?}",
                key(&row)
            );
        }
    }
}
