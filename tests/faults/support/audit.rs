//! What must hold in the database after any fault.

use std::collections::HashMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use sqlx::{Row, any::AnyRow};

use super::{database::Database, table::Table};
use crate::timing::eventually;

/// A rating belongs to a player, a pool and a variant.
type RatingKey = (i64, i64, String);

fn rating_key(row: &AnyRow) -> RatingKey {
    (row.get("player_id"), row.get("pool"), row.get("variant"))
}

impl Database {
    /// Asserts that every message arrives, each shown turn is stored once, and the ratings add up.
    pub async fn check<'a>(&self, tables: impl IntoIterator<Item = &'a Table>) {
        eventually("the outbox to drain", async || {
            self.count("outbox").await == 0
        })
        .await;
        self.check_turns(tables).await;
        self.check_ledger_against_results().await;
        self.check_ratings_against_ledger().await;
    }

    async fn check_turns<'a>(&self, tables: impl IntoIterator<Item = &'a Table>) {
        let mut stored: HashMap<i64, Vec<String>> = HashMap::new();
        let turns = "SELECT match_id, notation FROM turns ORDER BY match_id, number";
        for row in self.rows(turns).await {
            stored.entry(row.get(0)).or_default().push(row.get(1));
        }

        for table in tables {
            let shown: Vec<_> = table.game.turns().iter().map(ToString::to_string).collect();
            let turns = stored.remove(&table.id).unwrap_or_default();
            assert_eq!(turns, shown, "the turns of game {}", table.id);
        }
    }

    async fn check_ledger_against_results(&self) {
        let misrated = "matches m WHERE (SELECT COUNT(*) FROM ledger WHERE match_id = m.id) <>
            CASE WHEN rated = 1 AND termination <> 'aborted'
                      AND (SELECT COUNT(*) FROM turns WHERE match_id = m.id) >= 2
                 THEN CASE WHEN server_id IS NULL THEN 2 ELSE 4 END
                 ELSE 0 END";
        assert_eq!(
            self.count(misrated).await,
            0,
            "games without one rating change for each player and pool"
        );

        let misscored = "ledger l JOIN matches m ON m.id = l.match_id WHERE half_points <>
            CASE WHEN winner IS NULL THEN 1
                 WHEN (LOWER(winner) = 'white') = (player_id = white_id) THEN 2
                 ELSE 0 END";
        assert_eq!(
            self.count(misscored).await,
            0,
            "rating changes that differ from their game's result"
        );
    }

    async fn check_ratings_against_ledger(&self) {
        let replayed = self.replay_ledger().await;
        let stored = self
            .rows("SELECT player_id, pool, variant, rating, deviation FROM ratings")
            .await;
        assert_eq!(stored.len(), replayed.len());

        for row in stored {
            let key = rating_key(&row);
            let expected = replayed[&key];
            let rating: f64 = row.get("rating");
            let deviation: f64 = row.get("deviation");
            let error = (expected.rating - rating).abs() + (expected.deviation - deviation).abs();
            assert!(
                error < 1e-6,
                "{key:?} has {rating} ± {deviation}, not {expected:?}"
            );
        }
    }

    /// Works out the ratings from who scored what against whom, without the ledger's own figures.
    async fn replay_ledger(&self) -> HashMap<RatingKey, Glicko2Rating> {
        let config = Glicko2Config {
            tau: 0.5,
            ..Glicko2Config::new()
        };
        let in_pairs = "SELECT player_id, pool, variant, half_points FROM ledger
                        ORDER BY MIN(id) OVER (PARTITION BY match_id, pool), id";

        let mut ratings = HashMap::new();
        for pair in self.rows(in_pairs).await.chunks(2) {
            let player = rating_key(&pair[0]);
            let opponent = rating_key(&pair[1]);
            let outcome = match pair[0].get::<i64, _>("half_points") {
                0 => Outcomes::LOSS,
                1 => Outcomes::DRAW,
                2 => Outcomes::WIN,
                other => panic!("{player:?} scored {other} half points in one game"),
            };
            let before = |key| ratings.get(key).copied().unwrap_or_default();
            let (players, opponents) =
                glicko2(&before(&player), &before(&opponent), &outcome, &config);
            ratings.insert(player, players);
            ratings.insert(opponent, opponents);
        }
        ratings
    }
}
