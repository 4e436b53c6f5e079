//! Ratings. Whoever writes one, a season's score or the ledger calls [`Session::lock_ratings`] first.

use super::bands::pool_number;
use crate::{
    model::{PlayerId, RankKey, Rating, RatingPool, ServerId, Tally},
    store::{
        Result, Session,
        db::{Row, Stored, only},
    },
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

pub fn read_tally(row: Row) -> Result<Tally> {
    Ok(Tally {
        wins: row.get("wins")?,
        draws: row.get("draws")?,
        losses: row.get("losses")?,
    })
}

pub fn read_rating(row: Row) -> Result<Rating> {
    Ok(Rating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        played_at: row.get("played_at")?,
        tally: read_tally(row)?,
        established: row.stored("established")?,
    })
}

pub fn read_pool(row: Row) -> Result<RatingPool> {
    let server = Some(row.get("pool")?).filter(|&server| server != ServerId(0));
    Ok(RatingPool {
        server,
        variant: row.stored("variant")?,
    })
}

fn read_pool_rating(row: Row) -> Result<PoolRating> {
    let listed = row.get::<Option<i64>>("standing")?.is_some();
    Ok(PoolRating {
        player: row.get("player_id")?,
        pool: read_pool(row)?,
        rating: read_rating(row)?,
        listed,
    })
}

impl Session {
    pub async fn ratings_of(&mut self, player: PlayerId) -> Result<Vec<(RatingPool, Rating)>> {
        Ok(self
            .pool_ratings_of(player)
            .await?
            .into_iter()
            .map(|own| (own.pool, own.rating))
            .collect())
    }

    pub async fn pool_ratings_of(&mut self, player: PlayerId) -> Result<Vec<PoolRating>> {
        self.list(
            sql!("SELECT * FROM ratings WHERE player_id = $1", player),
            read_pool_rating,
        )
        .await
    }

    pub async fn pool_rating(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
    ) -> Result<Option<PoolRating>> {
        let text = "SELECT * FROM ratings WHERE player_id = $1 AND pool = $2 AND variant = $3";
        self.optional(
            sql!(text, player, pool_number(pool), Stored(pool.variant)),
            read_pool_rating,
        )
        .await
    }

    /// All those of the next `players` after `last`, by player.
    pub async fn ratings_after(&mut self, last: PlayerId, players: i64) -> Result<Vec<PoolRating>> {
        let text = "SELECT * FROM ratings WHERE player_id IN
                      (SELECT DISTINCT player_id FROM ratings WHERE player_id > $1 ORDER BY player_id LIMIT $2)
                    ORDER BY player_id";
        self.list(sql!(text, last, players), read_pool_rating).await
    }

    pub async fn save_rating(&mut self, own: PoolRating, merit: RankKey) -> Result<()> {
        let PoolRating {
            player,
            pool,
            rating,
            listed,
        } = own;
        let (before, merit) = (
            self.take_rating(player, pool).await?,
            listed.then_some(merit),
        );
        let query = sql!(
            "INSERT INTO ratings (player_id, pool, variant, rating, deviation, volatility, played_at, wins, draws,
                                  losses, established, standing)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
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
            Stored(rating.established),
            merit.map(|merit| merit.0),
        );
        self.run(query).await?;
        self.change_band(pool, before, merit).await
    }

    pub async fn delete_rating(&mut self, player: PlayerId, pool: RatingPool) -> Result<()> {
        let before = self.take_rating(player, pool).await?;
        self.change_band(pool, before, None).await
    }

    pub(in crate::store) async fn delete_ratings_of(&mut self, player: PlayerId) -> Result<()> {
        for (pool, _) in self.ratings_of(player).await? {
            self.delete_rating(player, pool).await?;
        }
        Ok(())
    }

    /// Returns where it stood, if it was listed.
    async fn take_rating(&mut self, player: PlayerId, pool: RatingPool) -> Result<Option<RankKey>> {
        self.assert_ratings_locked();
        let text = "DELETE FROM ratings WHERE player_id = $1 AND pool = $2 AND variant = $3 RETURNING standing";
        let standing = self
            .optional(
                sql!(text, player, pool_number(pool), Stored(pool.variant)),
                only,
            )
            .await?;
        Ok(standing.and_then(|standing: Option<i64>| standing.map(RankKey)))
    }
}
