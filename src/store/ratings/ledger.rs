//! Every rating change: two rows for each game and pool.

use std::collections::HashMap;

use sqlx::AssertSqlSafe;

use super::{
    columns::{pool_id, read_pool},
    lists::{PoolMember, around_values, read_member},
};
use crate::{
    model::{GameResult, MatchId, PlayerId, Rating, RatingPool, Tally, Timestamp},
    store::db::{Query, Result, Row, Session, StoreError, Stored, prefixed_columns},
};

const RATING_COLUMNS: &[&str] = &["rating", "deviation", "volatility", "played_at"];
const ENTRY_COLUMNS: &[&str] = &[
    "id",
    "player_id",
    "half_points",
    "withheld",
    "rating_before",
];

/// What one game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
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
pub struct LedgerRowId(pub(super) i64);

/// A game's two rows in one pool.
#[derive(Clone, Copy, Debug)]
pub struct LedgerGame {
    pub id: MatchId,
    pub pool: RatingPool,
    pub numbers: [LedgerRowId; 2],
    pub entries: [LedgerEntry; 2],
    /// What each player's game before this one left them with. A newcomer has none.
    pub earlier: [Option<Rating>; 2],
}

impl LedgerGame {
    pub const fn played_at(&self) -> Timestamp {
        self.entries[0].after.played_at
    }
}

/// `condition` is on each game's first row `a`. The oldest game comes first.
pub fn games_where(condition: &str) -> Query {
    let columns = [
        prefixed_columns("b", ENTRY_COLUMNS),
        prefixed_columns("b", RATING_COLUMNS),
        prefixed_columns("pa", RATING_COLUMNS),
        prefixed_columns("pb", RATING_COLUMNS),
    ]
    .join(", ");
    let before_a = last_row_of("a", "AND id < a.id");
    let before_b = last_row_of("b", "AND id < b.id");
    // The `+ 0` keeps the planner from searching all of a player's ledger for the second row.
    let text = format!(
        "SELECT a.*, {columns}
         FROM ledger a
         JOIN ledger b ON b.match_id = a.match_id AND b.pool = a.pool AND b.id + 0 > a.id
         LEFT JOIN ledger pa ON pa.id = {before_a}
         LEFT JOIN ledger pb ON pb.id = {before_b}
         WHERE {condition} ORDER BY a.id"
    );
    sql!(AssertSqlSafe(text))
}

/// The id of the last row of the player and pool that the table `alias` names.
fn last_row_of(alias: &str, and_also: &str) -> String {
    format!(
        "(SELECT id FROM ledger
          WHERE player_id = {alias}.player_id AND pool = {alias}.pool AND variant = {alias}.variant
            {and_also}
          ORDER BY id DESC LIMIT 1)"
    )
}

fn read_rating_after(row: Row) -> Result<Rating> {
    Ok(Rating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        played_at: row.get("played_at")?,
        tally: Tally::default(),
        opponents: 0,
    })
}

/// Returns `None` where an outer join found no row.
fn read_earlier_rating(row: Row) -> Result<Option<Rating>> {
    if row.get::<Option<Timestamp>>("played_at")?.is_none() {
        return Ok(None);
    }
    read_rating_after(row).map(Some)
}

pub fn read_result(row: Row) -> Result<GameResult> {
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

pub fn read_game(first: Row) -> Result<LedgerGame> {
    let second = first.of("b");
    Ok(LedgerGame {
        id: first.get("match_id")?,
        pool: read_pool(first)?,
        numbers: [
            LedgerRowId(first.get("id")?),
            LedgerRowId(second.get("id")?),
        ],
        entries: [read_entry(first)?, read_entry(second)?],
        earlier: [
            read_earlier_rating(first.of("pa"))?,
            read_earlier_rating(first.of("pb"))?,
        ],
    })
}

impl Session {
    /// Adds the game to each of the pools, of which there must be at least one.
    pub async fn append_to_ledger(
        &mut self,
        game: MatchId,
        pools: &[(RatingPool, [LedgerEntry; 2])],
    ) -> Result<()> {
        const COLUMNS: usize = 12;
        self.assert_ratings_locked();
        let insert = "INSERT INTO ledger
                        (match_id, pool, variant, player_id, opponent_id, half_points, withheld,
                         rating_before, rating, deviation, volatility, played_at)";
        let mut query = around_values(insert, 2 * pools.len(), COLUMNS, "");
        for &(pool, [first, second]) in pools {
            for (entry, opponent) in [(first, second.player), (second, first.player)] {
                query = query
                    .bind(game)
                    .bind(pool_id(pool))
                    .bind(Stored(pool.variant))
                    .bind(entry.player)
                    .bind(opponent)
                    .bind(entry.result as i64)
                    .bind(Stored(entry.is_withheld))
                    .bind(entry.before)
                    .bind(entry.after.value)
                    .bind(entry.after.deviation)
                    .bind(entry.after.volatility)
                    .bind(entry.after.played_at);
            }
        }
        self.run(query).await
    }

    /// The game, once for each pool where it counts.
    pub async fn ledger_games(&mut self, game: MatchId) -> Result<Vec<LedgerGame>> {
        let query = games_where("a.match_id = $1").bind(game);
        self.list(query, read_game).await
    }

    /// What each member's last game left them with. Its tally is empty.
    pub async fn latest_in_ledger(
        &mut self,
        members: &[PoolMember],
    ) -> Result<HashMap<PoolMember, Rating>> {
        let last_row = last_row_of("m", "");
        let select =
            format!("SELECT l.* FROM members m CROSS JOIN ledger l WHERE l.id = {last_row}");
        let read = |row: Row| Ok((read_member(row)?, read_rating_after(row)?));
        let latest = self.list_for(members, &select, read).await?;
        Ok(latest.into_iter().collect())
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
        const COLUMNS: usize = 5;
        self.assert_ratings_locked();
        if rows.is_empty() {
            return Ok(());
        }
        let mut query = around_values(
            "WITH new (id, rating_before, rating, deviation, volatility) AS (",
            rows.len(),
            COLUMNS,
            ") UPDATE ledger
               SET rating_before = new.rating_before, rating = new.rating,
                   deviation = new.deviation, volatility = new.volatility
               FROM new WHERE ledger.id = new.id",
        );
        for &(LedgerRowId(id), entry) in rows {
            query = query
                .bind(id)
                .bind(entry.before)
                .bind(entry.after.value)
                .bind(entry.after.deviation)
                .bind(entry.after.volatility);
        }
        self.run(query).await
    }
}
