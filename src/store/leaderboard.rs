//! Ranks, in time that hardly grows with the number of players.

use super::{
    Result, Session,
    columns::Stored,
    ratings::{pool_number, rating_columns, read_rating},
    session::Row,
};
use crate::model::{PlayerId, Pool, Rating, Standing};

/// Standings count thousandths of a point, so a band is four points wide.
const BAND_WIDTH: i64 = 4000;

/// The sort key: established players first, each group by rating. It is never negative.
pub(super) fn standing_of(rating: Rating) -> i64 {
    let group = if rating.established { 2_000_000_000 } else { 1_000_000_000 };
    group + (rating.value * 1000.0).round() as i64
}

impl Session {
    pub(super) async fn count_in_band(&mut self, pool: Pool, standing: Option<i64>, change: i64) -> Result<()> {
        let Some(standing) = standing else { return Ok(()) };
        let query = sql!(
            "INSERT INTO standing_bands (pool, variant, band, players) VALUES ($1, $2, $3, $4)
             ON CONFLICT (pool, variant, band) DO UPDATE SET players = standing_bands.players + $4",
            pool_number(pool),
            Stored(pool.variant),
            standing / BAND_WIDTH,
            change,
        );
        self.run(query).await.map(drop)
    }

    pub async fn count_listed(&mut self, pool: Pool) -> Result<i64> {
        let query = sql!(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM standing_bands WHERE pool = $1 AND variant = $2",
            pool_number(pool),
            Stored(pool.variant),
        );
        self.one(query, Row::take).await
    }

    pub async fn standings(&mut self, pool: Pool, skip: i64, limit: i64) -> Result<Vec<Standing>> {
        let query = sql!(
            concat!(
                "SELECT p.name, ",
                rating_columns!(),
                "
                 FROM (SELECT * FROM ratings WHERE pool = $1 AND variant = $2 AND standing IS NOT NULL
                       ORDER BY standing DESC, player_id LIMIT $3 OFFSET $4) r
                 JOIN players p ON p.id = r.player_id ORDER BY standing DESC, player_id"
            ),
            pool_number(pool),
            Stored(pool.variant),
            limit,
            skip,
        );
        let mut ranks = skip + 1..;
        self.list(query, |row| Ok(Standing { rank: ranks.next(), name: row.take()?, rating: read_rating(row)? })).await
    }

    pub async fn standing(&mut self, player: PlayerId, pool: Pool) -> Result<Option<Standing>> {
        let query = sql!(
            concat!(
                "SELECT CASE WHEN r.standing IS NOT NULL THEN 1
                   + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM standing_bands
                      WHERE pool = $2 AND variant = $3 AND band > r.standing / $4)
                   + (SELECT COUNT(*) FROM ratings o
                      WHERE o.pool = $2 AND o.variant = $3
                        AND o.standing >= r.standing AND o.standing < (r.standing / $4 + 1) * $4
                        AND (o.standing > r.standing OR o.player_id < r.player_id))
                 END, p.name, ",
                rating_columns!(),
                "
                 FROM ratings r JOIN players p ON p.id = r.player_id
                 WHERE r.player_id = $1 AND r.pool = $2 AND r.variant = $3"
            ),
            player,
            pool_number(pool),
            Stored(pool.variant),
            BAND_WIDTH,
        );
        self.optional(query, |row| Ok(Standing { rank: row.take()?, name: row.take()?, rating: read_rating(row)? }))
            .await
    }
}
