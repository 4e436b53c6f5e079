//! Each player's present rating in each pool.

use super::columns::{pool_id, read_pool, read_rating};
use crate::{
    model::{PlayerId, RankKey, Rating, RatingPool},
    store::db::{Result, Row, Session, Stored, scalar},
};

/// One player's rating in one pool.
#[derive(Clone, Copy, Debug)]
pub struct PoolRating {
    pub player: PlayerId,
    pub pool: RatingPool,
    pub rating: Rating,
    /// Whether it is on the pool's leaderboards.
    pub listed: bool,
}

fn read_pool_rating(row: Row) -> Result<PoolRating> {
    Ok(PoolRating {
        player: row.get("player_id")?,
        pool: read_pool(row)?,
        rating: read_rating(row)?,
        listed: row.get::<Option<i64>>("standing")?.is_some(),
    })
}

impl Session {
    pub async fn ratings_of(&mut self, player: PlayerId) -> Result<Vec<(RatingPool, Rating)>> {
        let ratings = self.pool_ratings_of(player).await?;
        Ok(ratings.iter().map(|own| (own.pool, own.rating)).collect())
    }

    pub async fn pool_ratings_of(&mut self, player: PlayerId) -> Result<Vec<PoolRating>> {
        let query = sql!("SELECT * FROM ratings WHERE player_id = $1", player);
        self.list(query, read_pool_rating).await
    }

    pub async fn pool_rating(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
    ) -> Result<Option<PoolRating>> {
        let query = sql!(
            "SELECT * FROM ratings WHERE player_id = $1 AND pool = $2 AND variant = $3",
            player,
            pool_id(pool),
            Stored(pool.variant),
        );
        self.optional(query, read_pool_rating).await
    }

    /// All the ratings of the next batch of `players` after `last`, in the order of the players.
    pub async fn ratings_after(&mut self, last: PlayerId, players: i64) -> Result<Vec<PoolRating>> {
        let query = sql!(
            "SELECT * FROM ratings
             WHERE player_id IN (SELECT DISTINCT player_id FROM ratings WHERE player_id > $1
                                 ORDER BY player_id LIMIT $2)
             ORDER BY player_id",
            last,
            players,
        );
        self.list(query, read_pool_rating).await
    }

    /// `key` is the rating's place in the leaderboard's order, and is stored only if it is listed.
    pub async fn save_rating(&mut self, own: PoolRating, key: RankKey) -> Result<()> {
        let old_key = self.delete_rating_row(own.player, own.pool).await?;
        let new_key = own.listed.then_some(key);

        let rating = own.rating;
        let query = sql!(
            "INSERT INTO ratings
               (player_id, pool, variant, rating, deviation, volatility, played_at,
                wins, draws, losses, established, standing)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
            own.player,
            pool_id(own.pool),
            Stored(own.pool.variant),
            rating.value,
            rating.deviation,
            rating.volatility,
            rating.played_at,
            rating.tally.wins,
            rating.tally.draws,
            rating.tally.losses,
            Stored(rating.established),
            new_key.map(|key| key.0),
        );
        self.run(query).await?;
        self.change_band(own.pool, old_key, new_key).await
    }

    pub async fn delete_rating(&mut self, player: PlayerId, pool: RatingPool) -> Result<()> {
        let old_key = self.delete_rating_row(player, pool).await?;
        self.change_band(pool, old_key, None).await
    }

    pub(in crate::store) async fn delete_ratings_of(&mut self, player: PlayerId) -> Result<()> {
        for (pool, _) in self.ratings_of(player).await? {
            self.delete_rating(player, pool).await?;
        }
        Ok(())
    }

    /// Returns the rating's key, if it was listed. The caller must put the bands right.
    async fn delete_rating_row(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
    ) -> Result<Option<RankKey>> {
        self.assert_ratings_locked();
        let query = sql!(
            "DELETE FROM ratings WHERE player_id = $1 AND pool = $2 AND variant = $3
             RETURNING standing",
            player,
            pool_id(pool),
            Stored(pool.variant),
        );
        let standing: Option<i64> = self.optional(query, scalar).await?.flatten();
        Ok(standing.map(RankKey))
    }
}
