//! Ranks, in time that hardly grows with the number of players.

use super::{
    bands::{BAND_WIDTH, pool_number},
    pools::read_rating,
};
use crate::{
    model::{PlayerId, RankKey, RatingPool, Standing},
    store::{
        Result, Session,
        db::{Row, Stored, only},
    },
};

/// The ratings `r`, with the name that each player has in its pool.
macro_rules! named {
    ($columns:literal, $ratings:literal, $rest:literal) => {
        concat!(
            "SELECT r.*, COALESCE(n.nickname, p.name) AS name",
            $columns,
            " FROM ",
            $ratings,
            " r JOIN players p ON p.id = r.player_id
             LEFT JOIN nicknames n ON n.player_id = r.player_id AND n.server_id = r.pool ",
            $rest
        )
    };
}

fn read_standing(row: Row, rank: Option<i64>) -> Result<Standing> {
    let (rating, merit) = (
        read_rating(row)?,
        row.get::<Option<i64>>("standing")?.map(RankKey),
    );
    let is_held_back = merit.is_some_and(|merit| merit < RankKey::plain(rating));
    Ok(Standing {
        rank,
        name: row.get("name")?,
        rating,
        is_held_back,
    })
}

impl Session {
    pub async fn count_listed(&mut self, pool: RatingPool) -> Result<i64> {
        let text = "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM standing_bands WHERE pool = $1 AND variant = $2";
        self.one(sql!(text, pool_number(pool), Stored(pool.variant)), only)
            .await
    }

    pub async fn standings(
        &mut self,
        pool: RatingPool,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<Standing>> {
        let text = named!(
            "",
            "(SELECT * FROM ratings WHERE pool = $1 AND variant = $2 AND standing IS NOT NULL
              ORDER BY standing DESC, player_id LIMIT $3 OFFSET $4)",
            "ORDER BY r.standing DESC, r.player_id"
        );
        let mut ranks = skip + 1..;
        self.list(
            sql!(text, pool_number(pool), Stored(pool.variant), limit, skip),
            |row| read_standing(row, ranks.next()),
        )
        .await
    }

    pub async fn standing(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
    ) -> Result<Option<Standing>> {
        let text = named!(
            ", CASE WHEN r.standing IS NOT NULL THEN 1
                 + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM standing_bands
                    WHERE pool = $2 AND variant = $3 AND band > r.standing / $4)
                 + (SELECT COUNT(*) FROM ratings o
                    WHERE o.pool = $2 AND o.variant = $3
                      AND o.standing >= r.standing AND o.standing < (r.standing / $4 + 1) * $4
                      AND (o.standing > r.standing OR o.player_id < r.player_id))
               END AS rank",
            "ratings",
            "WHERE r.player_id = $1 AND r.pool = $2 AND r.variant = $3"
        );
        let query = sql!(
            text,
            player,
            pool_number(pool),
            Stored(pool.variant),
            BAND_WIDTH
        );
        self.optional(query, |row| read_standing(row, row.get("rank")?))
            .await
    }
}
