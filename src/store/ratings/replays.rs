//! How far each pool's ledger has been rated again since a void.

use super::{
    columns::{pool_id, read_pool},
    ledger::{LedgerGame, LedgerRowId, games_where, read_game},
};
use crate::{
    model::RatingPool,
    store::db::{Result, Row, Session, Stored, scalar},
};

/// A slice has at most this many of its pool's rows, which are two to a game.
const ROWS_PER_SLICE: i64 = 100;
/// The pools share one ledger, so a slice also ends after this many rows of any pool.
const ROWS_SCANNED_PER_SLICE: i64 = 10_000;

impl Session {
    /// Notes that the games after this one must be rated again. A replay that is under way in the
    /// pool goes back if it has passed the game.
    pub async fn replay_after(&mut self, game: &LedgerGame) -> Result<()> {
        self.assert_ratings_locked();
        let [LedgerRowId(first_row), _] = game.numbers;
        let query = sql!(
            "INSERT INTO replays (pool, variant, after_id) VALUES ($1, $2, $3)
             ON CONFLICT (pool, variant) DO UPDATE SET after_id = $3 WHERE replays.after_id > $3",
            pool_id(game.pool),
            Stored(game.pool.variant),
            first_row,
        );
        self.run(query).await
    }

    /// Takes the next few games of one pool, oldest first, for this transaction to rate again.
    /// Returns none if no pool has any left. The replay that is nearest its end goes first.
    pub async fn take_replay_slice(&mut self) -> Result<Option<Vec<LedgerGame>>> {
        self.assert_ratings_locked();
        let query = sql!("SELECT * FROM replays ORDER BY after_id DESC LIMIT 1");
        let read = |row: Row| Ok((read_pool(row)?, row.get("after_id")?));
        let Some((pool, after)) = self.optional(query, read).await? else {
            return Ok(None);
        };
        let last = self.end_of_slice(pool, after).await?;
        self.advance_replay(pool, last).await?;

        let query = games_where("a.id > $1 AND a.id <= $2 AND a.pool + 0 = $3 AND a.variant = $4")
            .bind(after)
            .bind(last)
            .bind(pool_id(pool))
            .bind(Stored(pool.variant));
        self.list(query, read_game).await.map(Some)
    }

    async fn end_of_slice(&mut self, pool: RatingPool, after: i64) -> Result<i64> {
        let furthest = after + ROWS_SCANNED_PER_SLICE;
        let query = sql!(
            "SELECT id FROM ledger WHERE id > $1 AND id <= $2 AND pool + 0 = $3 AND variant = $4
             ORDER BY id LIMIT 1 OFFSET $5",
            after,
            furthest,
            pool_id(pool),
            Stored(pool.variant),
            ROWS_PER_SLICE - 1,
        );
        Ok(self.optional(query, scalar).await?.unwrap_or(furthest))
    }

    /// Moves the pool's replay past the row `last`, or ends it if no row follows.
    async fn advance_replay(&mut self, pool: RatingPool, last: i64) -> Result<()> {
        let newest: Option<i64> = self.one(sql!("SELECT MAX(id) FROM ledger"), scalar).await?;
        let query = if newest > Some(last) {
            let text = "UPDATE replays SET after_id = $1 WHERE pool = $2 AND variant = $3";
            sql!(text, last)
        } else {
            sql!("DELETE FROM replays WHERE pool = $1 AND variant = $2")
        };
        self.run(query.bind(pool_id(pool)).bind(Stored(pool.variant)))
            .await
    }
}
