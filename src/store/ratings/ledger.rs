//! Every rating change: two rows for each game and pool.

use sqlx::AssertSqlSafe;

use super::columns::{pool_id, read_pool};
use crate::{
    model::{GameResult, MatchId, PlayerId, Rating, RatingPool, Tally, Timestamp},
    store::db::{Query, Result, Row, Session, StoreError, Stored, placeholder_rows},
};

const GAMES_PER_READ: i64 = 2000;
const ROWS_PER_UPDATE: usize = 100;

/// What one game did to a rating.
#[derive(Clone, Copy, Debug)]
pub struct LedgerEntry {
    pub player: PlayerId,
    pub result: GameResult,
    /// The game could not raise the rating.
    pub is_withheld: bool,
    pub before: f64,
    /// The ledger holds no tally, so a rating that is read from it has an empty one.
    pub after: Rating,
}

/// The id of a row in the ledger. Of two games that share a player, the later has the greater ids.
#[derive(Clone, Copy, Debug)]
pub struct LedgerRowId(i64);

/// A game's two rows in one pool.
#[derive(Clone, Copy, Debug)]
pub struct LedgerGame {
    pub id: MatchId,
    pub pool: RatingPool,
    pub numbers: [LedgerRowId; 2],
    pub entries: [LedgerEntry; 2],
}

impl LedgerGame {
    pub const fn played_at(&self) -> Timestamp {
        self.entries[0].after.played_at
    }

    const fn first_row_id(&self) -> i64 {
        let LedgerRowId(id) = self.numbers[0];
        id
    }
}

/// `clauses` are a condition on each game's first row `a`, and any order and limit.
fn games_where(clauses: &str) -> Query {
    // The `+ 0` keeps the planner from searching all of a player's ledger for the second row.
    let text = format!(
        "SELECT a.*, b.id AS b_id, b.player_id AS b_player_id, b.half_points AS b_half_points,
                b.withheld AS b_withheld, b.rating_before AS b_rating_before, b.rating AS b_rating,
                b.deviation AS b_deviation, b.volatility AS b_volatility, b.played_at AS b_played_at
         FROM ledger a
         JOIN ledger b ON b.match_id = a.match_id AND b.pool = a.pool AND b.id + 0 > a.id
         WHERE {clauses}"
    );
    sql!(AssertSqlSafe(text))
}

fn read_rating_after(row: Row) -> Result<Rating> {
    Ok(Rating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        played_at: row.get("played_at")?,
        tally: Tally::default(),
        established: false,
    })
}

fn read_result(row: Row) -> Result<GameResult> {
    let half_points: i64 = row.get("half_points")?;
    GameResult::ALL
        .into_iter()
        .find(|&result| result as i64 == half_points)
        .ok_or_else(|| StoreError::Corrupt(format!("a result of {half_points} half points")))
}

fn read_entry(row: Row) -> Result<LedgerEntry> {
    Ok(LedgerEntry {
        player: row.get("player_id")?,
        result: read_result(row)?,
        is_withheld: row.stored("withheld")?,
        before: row.get("rating_before")?,
        after: read_rating_after(row)?,
    })
}

fn read_game(first: Row) -> Result<LedgerGame> {
    let second = first.of("b");
    Ok(LedgerGame {
        id: first.get("match_id")?,
        pool: read_pool(first)?,
        numbers: [
            LedgerRowId(first.get("id")?),
            LedgerRowId(second.get("id")?),
        ],
        entries: [read_entry(first)?, read_entry(second)?],
    })
}

impl Session {
    pub async fn append_to_ledger(
        &mut self,
        game: MatchId,
        pool: RatingPool,
        entries: [LedgerEntry; 2],
    ) -> Result<()> {
        self.assert_ratings_locked();
        // `$4` and `$12` are the two players, each of whom is the other's opponent.
        let mut query = sql!(
            "INSERT INTO ledger
               (match_id, pool, variant, player_id, half_points, withheld, rating_before, rating,
                deviation, volatility, played_at, opponent_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12),
                    ($1, $2, $3, $12, $13, $14, $15, $16, $17, $18, $19, $4)",
            game,
            pool_id(pool),
            Stored(pool.variant),
        );
        for entry in entries {
            query = query
                .bind(entry.player)
                .bind(entry.result as i64)
                .bind(Stored(entry.is_withheld))
                .bind(entry.before)
                .bind(entry.after.value)
                .bind(entry.after.deviation)
                .bind(entry.after.volatility)
                .bind(entry.after.played_at);
        }
        self.run(query).await
    }

    /// The game, once for each pool where it counts.
    pub async fn ledger_games(&mut self, game: MatchId) -> Result<Vec<LedgerGame>> {
        let query = games_where("a.match_id = $1").bind(game);
        self.list(query, read_game).await
    }

    /// The next batch of the games that follow `last` in its pool, oldest first.
    pub async fn ledger_games_after(&mut self, last: &LedgerGame) -> Result<Vec<LedgerGame>> {
        let clauses = "a.id > $1 AND a.pool + 0 = $2 AND a.variant = $3 ORDER BY a.id LIMIT $4";
        let query = games_where(clauses)
            .bind(last.first_row_id())
            .bind(pool_id(last.pool))
            .bind(Stored(last.pool.variant))
            .bind(GAMES_PER_READ);
        self.list(query, read_game).await
    }

    /// The rating that the player brought to the game, with an empty tally. It is `None` if that
    /// was their first game in the pool.
    pub async fn rating_before(
        &mut self,
        player: PlayerId,
        game: &LedgerGame,
    ) -> Result<Option<Rating>> {
        let query = sql!(
            "SELECT * FROM ledger
             WHERE player_id = $1 AND pool = $2 AND variant = $3 AND id < $4
             ORDER BY player_id DESC, pool DESC, variant DESC, id DESC LIMIT 1",
            player,
            pool_id(game.pool),
            Stored(game.pool.variant),
            game.first_row_id(),
        );
        self.optional(query, read_rating_after).await
    }

    pub async fn delete_from_ledger(&mut self, game: &LedgerGame) -> Result<()> {
        self.assert_ratings_locked();
        let query = sql!(
            "DELETE FROM ledger WHERE match_id = $1 AND pool = $2",
            game.id,
            pool_id(game.pool)
        );
        self.run(query).await
    }

    /// Stores the ratings of games that were worked out again.
    pub async fn rewrite_ledger(&mut self, rows: &[(LedgerRowId, LedgerEntry)]) -> Result<()> {
        self.assert_ratings_locked();
        for chunk in rows.chunks(ROWS_PER_UPDATE) {
            self.run(update_rows(chunk)).await?;
        }
        Ok(())
    }
}

fn update_rows(rows: &[(LedgerRowId, LedgerEntry)]) -> Query {
    const VALUES_PER_ROW: usize = 5;
    let values = placeholder_rows(rows.len(), VALUES_PER_ROW);
    let text = format!(
        "WITH new (id, rating_before, rating, deviation, volatility) AS (VALUES {values})
         UPDATE ledger
         SET rating_before = new.rating_before, rating = new.rating,
             deviation = new.deviation, volatility = new.volatility
         FROM new WHERE ledger.id = new.id"
    );
    // Only the text for a full chunk recurs often enough to be kept prepared.
    let mut query = sql!(AssertSqlSafe(text)).persistent(rows.len() == ROWS_PER_UPDATE);
    for &(LedgerRowId(id), entry) in rows {
        query = query
            .bind(id)
            .bind(entry.before)
            .bind(entry.after.value)
            .bind(entry.after.deviation)
            .bind(entry.after.volatility);
    }
    query
}
