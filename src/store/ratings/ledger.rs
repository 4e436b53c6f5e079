//! Every rating change: two rows for each game and pool.

use sqlx::AssertSqlSafe;

use super::{
    bands::pool_number,
    pools::{read_pool, read_tally},
};
use crate::{
    model::{
        GameResult, MatchId, Month, PlayerId, Rating, RatingPool, RatingStep, Rival, Tally,
        Timestamp,
    },
    store::{
        Result, Session, StoreError,
        db::{Row, Stored},
    },
};

const GAMES_PER_READ: i64 = 2000;
const ROWS_PER_UPDATE: usize = 100;

/// What one game did to a rating. The ledger holds no tally, so the one that is read with `after` is empty.
#[derive(Clone, Copy, Debug)]
pub struct LedgerEntry {
    pub player: PlayerId,
    pub result: GameResult,
    /// The game could not raise the rating.
    pub is_withheld: bool,
    pub before: f64,
    pub after: Rating,
}

/// Of two games that share a player, the later has the greater.
#[derive(Clone, Copy, Debug)]
pub struct LedgerNumber(i64);

#[derive(Clone, Copy, Debug)]
pub struct LedgerGame {
    pub id: MatchId,
    pub pool: RatingPool,
    pub numbers: [LedgerNumber; 2],
    pub entries: [LedgerEntry; 2],
}

impl LedgerGame {
    pub const fn played_at(&self) -> Timestamp {
        self.entries[0].after.played_at
    }
}

/// `a` is each game's first row. The `+ 0` keeps the planner from searching all of a player's ledger for the second.
macro_rules! games_where {
    ($rest:literal) => {
        concat!(
            "SELECT a.*, b.id AS b_id, b.player_id AS b_player_id, b.half_points AS b_half_points,
                    b.withheld AS b_withheld, b.rating_before AS b_rating_before, b.rating AS b_rating,
                    b.deviation AS b_deviation, b.volatility AS b_volatility, b.played_at AS b_played_at
             FROM ledger a JOIN ledger b ON b.match_id = a.match_id AND b.pool = a.pool AND b.id + 0 > a.id WHERE ",
            $rest
        )
    };
}

fn read_after(row: Row) -> Result<Rating> {
    Ok(Rating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        played_at: row.get("played_at")?,
        tally: Tally::default(),
        established: false,
    })
}

fn read_entry(row: Row) -> Result<LedgerEntry> {
    let half_points: i64 = row.get("half_points")?;
    let result = GameResult::ALL
        .into_iter()
        .find(|&result| result as i64 == half_points);
    Ok(LedgerEntry {
        player: row.get("player_id")?,
        result: result
            .ok_or_else(|| StoreError::Corrupt(format!("a result of {half_points} half points")))?,
        is_withheld: row.stored("withheld")?,
        before: row.get("rating_before")?,
        after: read_after(row)?,
    })
}

fn read_game(row: Row) -> Result<LedgerGame> {
    Ok(LedgerGame {
        id: row.get("match_id")?,
        pool: read_pool(row)?,
        numbers: [
            LedgerNumber(row.get("id")?),
            LedgerNumber(row.of("b").get("id")?),
        ],
        entries: [read_entry(row)?, read_entry(row.of("b"))?],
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
        let text =
            "INSERT INTO ledger (match_id, pool, variant, player_id, half_points, withheld, rating_before, rating,
                                        deviation, volatility, played_at, opponent_id)
                    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12),
                           ($1, $2, $3, $12, $13, $14, $15, $16, $17, $18, $19, $4)";
        let mut query = sql!(text, game, pool_number(pool), Stored(pool.variant));
        for LedgerEntry {
            player,
            result,
            is_withheld,
            before,
            after,
        } in entries
        {
            query = query
                .bind(player)
                .bind(result as i64)
                .bind(Stored(is_withheld))
                .bind(before)
                .bind(after.value);
            query = query
                .bind(after.deviation)
                .bind(after.volatility)
                .bind(after.played_at);
        }
        self.run(query).await.map(drop)
    }

    /// In each pool where it counts.
    pub async fn ledger_games(&mut self, game: MatchId) -> Result<Vec<LedgerGame>> {
        self.list(sql!(games_where!("a.match_id = $1"), game), read_game)
            .await
    }

    /// The next batch of its pool's games, oldest first.
    pub async fn ledger_games_after(&mut self, last: &LedgerGame) -> Result<Vec<LedgerGame>> {
        let text =
            games_where!("a.id > $1 AND a.pool + 0 = $2 AND a.variant = $3 ORDER BY a.id LIMIT $4");
        let query = sql!(
            text,
            last.numbers[0].0,
            pool_number(last.pool),
            Stored(last.pool.variant),
            GAMES_PER_READ
        );
        self.list(query, read_game).await
    }

    /// With no tally. None before the player's first game in that pool.
    pub async fn rating_before(
        &mut self,
        player: PlayerId,
        game: &LedgerGame,
    ) -> Result<Option<Rating>> {
        let text =
            "SELECT * FROM ledger WHERE player_id = $1 AND pool = $2 AND variant = $3 AND id < $4
                    ORDER BY player_id DESC, pool DESC, variant DESC, id DESC LIMIT 1";
        let query = sql!(
            text,
            player,
            pool_number(game.pool),
            Stored(game.pool.variant),
            game.numbers[0].0
        );
        self.optional(query, read_after).await
    }

    pub async fn delete_from_ledger(&mut self, game: &LedgerGame) -> Result<()> {
        self.assert_ratings_locked();
        let query = sql!(
            "DELETE FROM ledger WHERE match_id = $1 AND pool = $2",
            game.id,
            pool_number(game.pool)
        );
        self.run(query).await.map(drop)
    }

    /// Stores the ratings of games that were worked out again.
    pub async fn rewrite_ledger(&mut self, rows: &[(LedgerNumber, LedgerEntry)]) -> Result<()> {
        self.assert_ratings_locked();
        for rows in rows.chunks(ROWS_PER_UPDATE) {
            let tuple = |row| {
                (1..=5)
                    .map(|column| format!("${}", row * 5 + column))
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            let text = format!(
                "WITH new (id, rating_before, rating, deviation, volatility) AS (VALUES ({}))
                 UPDATE ledger SET rating_before = new.rating_before, rating = new.rating, deviation = new.deviation,
                                   volatility = new.volatility
                 FROM new WHERE ledger.id = new.id",
                (0..rows.len()).map(tuple).collect::<Vec<_>>().join("), (")
            );
            let mut query = sql!(AssertSqlSafe(text)).persistent(rows.len() == ROWS_PER_UPDATE);
            for &(number, LedgerEntry { before, after, .. }) in rows {
                query = query
                    .bind(number.0)
                    .bind(before)
                    .bind(after.value)
                    .bind(after.deviation)
                    .bind(after.volatility);
            }
            self.run(query).await?;
        }
        Ok(())
    }

    /// All the player's opponents in the pool.
    pub async fn rivals(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
        month: Month,
    ) -> Result<Vec<Rival>> {
        let text = "SELECT r.*, (SELECT COUNT(*) FROM players WHERE id = r.opponent_id AND user_id IS NULL) AS erased,
                           (SELECT o.opponent_id FROM ledger o
                            WHERE o.player_id = r.opponent_id AND o.pool = +$2 AND o.variant = $3 || '' AND o.opponent_id <> +$1
                              AND (SELECT user_id FROM players WHERE id = o.opponent_id) IS NOT NULL
                            ORDER BY o.player_id, o.pool, o.variant, o.id LIMIT 1) AS someone_else
                    FROM (SELECT opponent_id, withheld,
                                 COUNT(*) FILTER (WHERE half_points = 2) AS wins,
                                 COUNT(*) FILTER (WHERE half_points = 1) AS draws,
                                 COUNT(*) FILTER (WHERE half_points = 0) AS losses,
                                 COUNT(*) FILTER (WHERE half_points = 2 AND played_at >= $4 AND played_at < $5) AS m_wins,
                                 COUNT(*) FILTER (WHERE half_points = 1 AND played_at >= $4 AND played_at < $5) AS m_draws,
                                 COUNT(*) FILTER (WHERE half_points = 0 AND played_at >= $4 AND played_at < $5) AS m_losses
                          FROM ledger WHERE player_id = +$1 AND pool = +$2 AND variant = $3 || ''
                          GROUP BY opponent_id, withheld) r";
        let query = sql!(
            text,
            player,
            pool_number(pool),
            Stored(pool.variant),
            month.start(),
            month.next().start()
        );
        self.list(query, |row| {
            Ok(Rival {
                id: row.get("opponent_id")?,
                is_erased: row.stored("erased")?,
                is_lone: row.get::<Option<PlayerId>>("someone_else")?.is_none(),
                is_withheld: row.stored("withheld")?,
                ever: read_tally(row)?,
                in_month: read_tally(row.of("m"))?,
            })
        })
        .await
    }

    /// Oldest first.
    pub async fn rating_steps(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
    ) -> Result<Vec<RatingStep>> {
        let text =
            "SELECT opponent_id, rating - rating_before AS gain, deviation, volatility FROM ledger
                    WHERE player_id = $1 AND pool = $2 AND variant = $3 ORDER BY id";
        self.list(
            sql!(text, player, pool_number(pool), Stored(pool.variant)),
            |row| {
                let (deviation, volatility) = (row.get("deviation")?, row.get("volatility")?);
                Ok(RatingStep {
                    opponent: row.get("opponent_id")?,
                    gain: row.get("gain")?,
                    deviation,
                    volatility,
                })
            },
        )
        .await
    }

    /// The rating before the player's last `games` games, and after each.
    pub async fn rating_history(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
        games: i64,
    ) -> Result<Vec<f64>> {
        let text = "SELECT rating_before, rating FROM ledger WHERE player_id = $1 AND pool = $2 AND variant = $3
                    ORDER BY id DESC LIMIT $4";
        let query = sql!(text, player, pool_number(pool), Stored(pool.variant), games);
        let changes: Vec<(f64, f64)> = self
            .list(query, |row| {
                Ok((row.get("rating_before")?, row.get("rating")?))
            })
            .await?;
        let first = changes.last().map(|&(before, _)| before);
        Ok(first
            .into_iter()
            .chain(changes.iter().rev().map(|&(_, after)| after))
            .collect())
    }
}
