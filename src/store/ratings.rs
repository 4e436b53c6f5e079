//! Ratings and their ledger. Writers hold [`Lock::Ratings`](super::Lock::Ratings).

use super::{Result, Session, columns::Stored, leaderboard::standing_of, session::Row};
use crate::model::{MatchId, PlayerId, Pool, Rating, Score, ServerId, Tally};

/// The columns that [`read_rating`] takes.
macro_rules! rating_columns {
    () => {
        "rating, deviation, volatility, played_at, wins, draws, losses, established"
    };
}
pub(super) use rating_columns;

pub(super) fn read_rating(row: &mut Row) -> Result<Rating> {
    Ok(Rating {
        value: row.take()?,
        deviation: row.take()?,
        volatility: row.take()?,
        played_at: row.take()?,
        tally: Tally { wins: row.take()?, draws: row.take()?, losses: row.take()? },
        established: row.switch()?,
    })
}

pub(super) fn pool_number(pool: Pool) -> i64 {
    pool.server.map_or(0, |server| server.0)
}

impl Session {
    pub async fn rating(&mut self, player: PlayerId, pool: Pool) -> Result<Option<Rating>> {
        let query = sql!(
            concat!("SELECT ", rating_columns!(), " FROM ratings WHERE player_id = $1 AND pool = $2 AND variant = $3"),
            player,
            pool_number(pool),
            Stored(pool.variant),
        );
        self.optional(query, read_rating).await
    }

    pub async fn ratings_of(&mut self, player: PlayerId) -> Result<Vec<(Pool, Rating)>> {
        let query =
            sql!(concat!("SELECT pool, variant, ", rating_columns!(), " FROM ratings WHERE player_id = $1"), player);
        self.list(query, |row| {
            let server = Some(row.take()?).filter(|&server| server != ServerId(0));
            Ok((Pool { server, variant: row.stored()? }, read_rating(row)?))
        })
        .await
    }

    /// Stores the rating, on the pool's leaderboard if `listed`.
    pub async fn save_rating(&mut self, player: PlayerId, pool: Pool, rating: Rating, listed: bool) -> Result<()> {
        self.delete_rating(player, pool).await?;
        let standing = listed.then(|| standing_of(rating));
        let query = sql!(
            concat!(
                "INSERT INTO ratings (player_id, pool, variant, ",
                rating_columns!(),
                ", standing)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)"
            ),
            player,
            pool_number(pool),
            Stored(pool.variant),
            rating.value,
            rating.deviation,
            rating.volatility,
            rating.played_at,
            rating.tally.wins,
            rating.tally.draws,
            rating.tally.losses,
            i64::from(rating.established),
            standing,
        );
        self.run(query).await?;
        self.count_in_band(pool, standing, 1).await
    }

    pub(super) async fn delete_ratings_of(&mut self, player: PlayerId) -> Result<()> {
        for (pool, _) in self.ratings_of(player).await? {
            self.delete_rating(player, pool).await?;
        }
        Ok(())
    }

    async fn delete_rating(&mut self, player: PlayerId, pool: Pool) -> Result<()> {
        let query = sql!(
            "DELETE FROM ratings WHERE player_id = $1 AND pool = $2 AND variant = $3 RETURNING standing",
            player,
            pool_number(pool),
            Stored(pool.variant),
        );
        let standing = self.optional(query, Row::take).await?.flatten();
        self.count_in_band(pool, standing, -1).await
    }

    pub async fn append_to_ledger(
        &mut self,
        id: MatchId,
        pool: Pool,
        [player, opponent]: [PlayerId; 2],
        score: Score,
        [before, after]: [Rating; 2],
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO ledger (match_id, pool, variant, player_id, opponent_id, half_points, rating_before, rating,
                                 deviation, volatility, played_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
            id,
            pool_number(pool),
            Stored(pool.variant),
            player,
            opponent,
            score as i64,
            before.value,
            after.value,
            after.deviation,
            after.volatility,
            after.played_at,
        );
        self.run(query).await.map(drop)
    }

    /// Without the erased, as one person could be many of those.
    pub async fn count_opponents(&mut self, player: PlayerId, pool: Pool) -> Result<i64> {
        let query = sql!(
            "SELECT COUNT(DISTINCT opponent_id) FROM ledger JOIN players o ON o.id = opponent_id
             WHERE player_id = $1 AND pool = $2 AND variant = $3 AND o.user_id IS NOT NULL",
            player,
            pool_number(pool),
            Stored(pool.variant),
        );
        self.one(query, Row::take).await
    }

    /// The rating before the player's last `games` games, and after each.
    pub async fn rating_history(&mut self, player: PlayerId, pool: Pool, games: i64) -> Result<Vec<f64>> {
        let query = sql!(
            "SELECT rating_before, rating FROM ledger WHERE player_id = $1 AND pool = $2 AND variant = $3
             ORDER BY id DESC LIMIT $4",
            player,
            pool_number(pool),
            Stored(pool.variant),
            games,
        );
        let changes: Vec<(f64, f64)> = self.list(query, |row| Ok((row.take()?, row.take()?))).await?;
        let first = changes.last().map(|&(before, _)| before);
        Ok(first.into_iter().chain(changes.iter().rev().map(|&(_, after)| after)).collect())
    }
}
