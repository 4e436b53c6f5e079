//! Ranks by rating, in time that hardly grows with the number of players.

use super::{
    bands::BAND_WIDTH,
    columns::{pool_id, read_rating},
};
use crate::{
    model::{PlayerId, RankKey, RatingPool, Standing},
    store::db::{Result, Row, Session, Stored, scalar},
};

fn read_standing(row: Row, rank: Option<i64>) -> Result<Standing> {
    let rating = read_rating(row)?;
    let key = row.get::<Option<i64>>("standing")?.map(RankKey);
    Ok(Standing {
        rank,
        name: row.get("name")?,
        rating,
        is_held_back: key.is_some_and(|key| key < RankKey::plain(rating)),
    })
}

impl Session {
    /// How many players are on the pool's leaderboard.
    pub async fn count_listed(&mut self, pool: RatingPool) -> Result<i64> {
        let query = sql!(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM standing_bands
             WHERE pool = $1 AND variant = $2",
            pool_id(pool),
            Stored(pool.variant),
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
             FROM (SELECT * FROM ratings WHERE pool = $1 AND variant = $2 AND standing IS NOT NULL
                   ORDER BY standing DESC, player_id LIMIT $3 OFFSET $4) r
             JOIN players p ON p.id = r.player_id
             LEFT JOIN nicknames n ON n.player_id = r.player_id AND n.server_id = r.pool
             ORDER BY r.standing DESC, r.player_id",
            pool_id(pool),
            Stored(pool.variant),
            limit,
            skip,
        );
        let mut ranks = skip + 1..;
        self.list(query, |row| read_standing(row, ranks.next()))
            .await
    }

    /// One player's line of the leaderboard. Ahead of them are all the players in higher bands, and
    /// those in their own band who sort first.
    pub async fn standing(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
    ) -> Result<Option<Standing>> {
        let query = sql!(
            "SELECT r.*, COALESCE(n.nickname, p.name) AS name,
                    CASE WHEN r.standing IS NOT NULL THEN 1
                      + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM standing_bands
                         WHERE pool = $2 AND variant = $3 AND band > r.standing / $4)
                      + (SELECT COUNT(*) FROM ratings o
                         WHERE o.pool = $2 AND o.variant = $3
                           AND o.standing >= r.standing AND o.standing < (r.standing / $4 + 1) * $4
                           AND (o.standing > r.standing OR o.player_id < r.player_id))
                    END AS rank
             FROM ratings r
             JOIN players p ON p.id = r.player_id
             LEFT JOIN nicknames n ON n.player_id = r.player_id AND n.server_id = r.pool
             WHERE r.player_id = $1 AND r.pool = $2 AND r.variant = $3",
            player,
            pool_id(pool),
            Stored(pool.variant),
            BAND_WIDTH,
        );
        self.optional(query, |row| read_standing(row, row.get("rank")?))
            .await
    }
}
