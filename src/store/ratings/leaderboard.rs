//! Ranks by rating, in time that hardly grows with the number of players.

use super::{
    bands::BAND_WIDTH,
    columns::{pool_id, read_rating},
};
use crate::{
    model::{PlayerId, RankKey, RatingPool, Standing},
    store::db::{Result, Row, Session, Stored, scalar},
};

impl Session {
    /// How many of the pool's players have at least this key, which must begin a band.
    pub async fn count_from(&mut self, pool: RatingPool, RankKey(lowest): RankKey) -> Result<i64> {
        let query = sql!(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM standing_bands
             WHERE pool = $1 AND variant = $2 AND band >= $3",
            pool_id(pool),
            Stored(pool.variant),
            lowest / BAND_WIDTH,
        );
        self.one(query, scalar).await
    }

    /// Ahead of a key are all the players in higher bands, and some in its own.
    async fn rank_of(&mut self, pool: RatingPool, RankKey(key): RankKey) -> Result<i64> {
        let next_band = key / BAND_WIDTH + 1;
        let query = sql!(
            "SELECT 1 + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM standing_bands
                         WHERE pool = $1 AND variant = $2 AND band >= $3)
                      + (SELECT COUNT(*) FROM ratings
                         WHERE pool = $1 AND variant = $2 AND standing > $4 AND standing < $5)",
            pool_id(pool),
            Stored(pool.variant),
            next_band,
            key,
            next_band * BAND_WIDTH,
        );
        self.one(query, scalar).await
    }

    /// A page of the leaderboard, with the name that each player has in the pool.
    pub async fn standings(
        &mut self,
        pool: RatingPool,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<Standing>> {
        let query = sql!(
            "SELECT r.*, COALESCE(n.nickname, p.name) AS name
             FROM (SELECT * FROM ratings WHERE pool = $1 AND variant = $2 AND standing >= $3
                   ORDER BY standing DESC, player_id LIMIT $4 OFFSET $5) r
             JOIN players p ON p.id = r.player_id
             LEFT JOIN nicknames n ON n.player_id = r.player_id AND n.server_id = r.pool
             ORDER BY r.standing DESC, r.player_id",
            pool_id(pool),
            Stored(pool.variant),
            RankKey::lowest_in(pool).0,
            limit,
            skip,
        );
        let rows = self.list(query, read_unranked).await?;

        let mut standings = Vec::new();
        let mut above = None;
        for ((key, standing), place) in rows.into_iter().zip(skip + 1..) {
            let Some(key) = key else { continue };
            let rank = match above {
                // The first row's equals may begin on an earlier page.
                None => self.rank_of(pool, key).await?,
                Some((key_above, rank)) if key_above == key => rank,
                Some(_) => place,
            };
            above = Some((key, rank));
            standings.push(Standing {
                rank: Some(rank),
                ..standing
            });
        }
        Ok(standings)
    }

    /// One player's line of the leaderboard.
    pub async fn standing(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
    ) -> Result<Option<Standing>> {
        let query = sql!(
            "SELECT r.*, COALESCE(n.nickname, p.name) AS name
             FROM ratings r JOIN players p ON p.id = r.player_id
             LEFT JOIN nicknames n ON n.player_id = r.player_id AND n.server_id = r.pool
             WHERE r.player_id = $1 AND r.pool = $2 AND r.variant = $3",
            player,
            pool_id(pool),
            Stored(pool.variant),
        );
        let Some((key, mut standing)) = self.optional(query, read_unranked).await? else {
            return Ok(None);
        };
        if let Some(key) = key
            && key >= RankKey::lowest_in(pool)
        {
            standing.rank = Some(self.rank_of(pool, key).await?);
        }
        Ok(Some(standing))
    }
}

fn read_unranked(row: Row) -> Result<(Option<RankKey>, Standing)> {
    let key = row.get::<Option<i64>>("standing")?.map(RankKey);
    let standing = Standing {
        rank: None,
        name: row.get("name")?,
        rating: read_rating(row)?,
    };
    Ok((key, standing))
}
