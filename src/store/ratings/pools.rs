//! Each player's present rating in each pool.

use super::{
    columns::{pool_id, read_pool, read_rating},
    lists::{PoolMember, around_values},
};
use crate::{
    model::{PlayerId, RankKey, Rating, RatingPool, Timestamp},
    rules::Variant,
    store::db::{Result, Row, Session, Store, Stored},
};

/// One player's rating in one pool.
#[derive(Clone, Copy, Debug)]
pub struct PoolRating {
    pub player: PlayerId,
    pub pool: RatingPool,
    pub rating: Rating,
    /// Whether the player may be on the pool's leaderboards, and wants to.
    pub listed: bool,
}

impl PoolRating {
    pub const fn member(&self) -> PoolMember {
        (self.player, self.pool)
    }

    /// Whether the pool's leaderboards show the player.
    pub fn is_shown(&self) -> bool {
        self.listed && self.pool.admits(self.rating)
    }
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
    /// Someone without a rated game there has a newcomer's.
    pub async fn rating_in(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
        now: Timestamp,
    ) -> Result<Rating> {
        let mut ratings = self.ratings_of(player).await?.into_iter();
        let found = ratings.find(|&(other, _)| other == pool);
        Ok(found.map_or_else(|| Rating::newcomer(now), |(_, rating)| rating))
    }

    pub async fn global_rating(
        &mut self,
        player: PlayerId,
        variant: Variant,
        now: Timestamp,
    ) -> Result<Rating> {
        self.rating_in(
            player,
            RatingPool {
                server: None,
                variant,
            },
            now,
        )
        .await
    }

    pub async fn ratings_of(&mut self, player: PlayerId) -> Result<Vec<(RatingPool, Rating)>> {
        let ratings = self.pool_ratings_of(player).await?;
        Ok(ratings.iter().map(|own| (own.pool, own.rating)).collect())
    }

    pub async fn pool_ratings_of(&mut self, player: PlayerId) -> Result<Vec<PoolRating>> {
        let query = sql!("SELECT * FROM ratings WHERE player_id = $1", player);
        self.list(query, read_pool_rating).await
    }

    /// The ratings of those members who have one, in any order.
    pub async fn pool_ratings(&mut self, members: &[PoolMember]) -> Result<Vec<PoolRating>> {
        let select = "SELECT r.* FROM members m CROSS JOIN ratings r
                      WHERE r.player_id = m.player_id AND r.pool = m.pool
                        AND r.variant = m.variant";
        self.list_for(members, select, read_pool_rating).await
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

    pub async fn save_ratings(&mut self, ratings: &[PoolRating]) -> Result<()> {
        const COLUMNS: usize = 13;
        if ratings.is_empty() {
            return Ok(());
        }
        let members: Vec<_> = ratings.iter().map(PoolRating::member).collect();
        let left = self.delete_rating_rows(&members).await?;

        let insert = "INSERT INTO ratings
                        (player_id, pool, variant, rating, deviation, volatility, played_at,
                         wins, draws, losses, opponents, established, standing)";
        let mut query = around_values(insert, ratings.len(), COLUMNS, "");
        let mut entered = Vec::new();
        for own in ratings {
            let rating = own.rating;
            let RankKey(standing) = RankKey::of(own.pool, rating);
            query = query
                .bind(own.player)
                .bind(pool_id(own.pool))
                .bind(Stored(own.pool.variant))
                .bind(rating.value)
                .bind(rating.deviation)
                .bind(rating.volatility)
                .bind(rating.played_at)
                .bind(rating.tally.wins)
                .bind(rating.tally.draws)
                .bind(rating.tally.losses)
                .bind(rating.opponents)
                .bind(Stored(!rating.is_provisional()))
                .bind(own.listed.then_some(standing));
            if own.listed {
                entered.push((own.pool, standing));
            }
        }
        self.run(query).await?;
        self.change_bands(&left, &entered).await
    }

    pub async fn delete_ratings(&mut self, members: &[PoolMember]) -> Result<()> {
        let left = self.delete_rating_rows(members).await?;
        self.change_bands(&left, &[]).await
    }

    pub(in crate::store) async fn delete_ratings_of(&mut self, player: PlayerId) -> Result<()> {
        let ratings = self.pool_ratings_of(player).await?;
        let members: Vec<_> = ratings.iter().map(PoolRating::member).collect();
        self.delete_ratings(&members).await
    }

    /// Returns the standings of those that were listed. The caller must put the bands right.
    async fn delete_rating_rows(
        &mut self,
        members: &[PoolMember],
    ) -> Result<Vec<(RatingPool, i64)>> {
        self.assert_ratings_locked();
        let delete = "DELETE FROM ratings
                      WHERE (player_id, pool, variant) IN (SELECT * FROM members)
                      RETURNING pool, variant, standing";
        let deleted = self.list_for(members, delete, read_listing).await?;
        Ok(deleted.into_iter().flatten().collect())
    }
}

fn read_listing(row: Row) -> Result<Option<(RatingPool, i64)>> {
    let pool = read_pool(row)?;
    let standing: Option<i64> = row.get("standing")?;
    Ok(standing.map(|standing| (pool, standing)))
}

impl Store {
    /// Deletes the ratings and points of servers that have been purged, which nobody can see.
    pub async fn delete_ratings_of_purged_servers(&self) -> Result<()> {
        let is_purged = "pool + 0 <> 0 AND NOT EXISTS (SELECT 1 FROM servers WHERE id = pool)";
        for (table, key) in [
            ("ratings", "player_id"),
            ("season_scores", "player_id"),
            ("standing_bands", "pool"),
            ("season_ranks", "pool"),
        ] {
            self.sweep_ratings(table, key, is_purged).await?;
        }
        Ok(())
    }
}
