//! Each month's scores, and their ranks.

use super::{
    PoolRating,
    bands::{count_changes, pool_number},
    pools::{read_pool, read_tally},
};
use crate::{
    model::{Month, PlayerId, RatingPool, SeasonScore, SeasonStanding},
    store::{
        Result, Session,
        db::{Row, Stored, only},
    },
};

/// The scores `s` of pool `$1`, variant `$2` and month `$3`, each with its rank and its player's name there.
macro_rules! ranked {
    ($scores:literal, $rest:literal) => {
        concat!(
            "SELECT s.*, COALESCE(n.nickname, p.name) AS name,
                    1 + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM season_ranks
                         WHERE pool = $1 AND variant = $2 AND month = $3 AND standing > s.standing) AS rank
             FROM (SELECT * FROM season_scores WHERE pool = $1 AND variant = $2 AND month = $3 AND ",
            $scores,
            ") s JOIN players p ON p.id = s.player_id
             LEFT JOIN nicknames n ON n.player_id = s.player_id AND n.server_id = s.pool ",
            $rest
        )
    };
}

fn read_standing(row: Row) -> Result<SeasonStanding> {
    Ok(SeasonStanding {
        rank: row.get::<Option<i64>>("standing")?.and(row.get("rank")?),
        name: row.get("name")?,
        tally: read_tally(row)?,
        is_held_back: row.stored("held_back")?,
    })
}

impl Session {
    /// With no score, the player leaves that month's board.
    pub async fn save_season_score(
        &mut self,
        own: PoolRating,
        month: Month,
        score: Option<SeasonScore>,
    ) -> Result<()> {
        self.assert_ratings_locked();
        let (player, pool, variant) = (own.player, pool_number(own.pool), own.pool.variant);
        let text = "DELETE FROM season_scores WHERE player_id = $1 AND pool = $2 AND variant = $3 AND month = $4
                    RETURNING standing";
        let before = self
            .optional(sql!(text, player, pool, Stored(variant), month), only)
            .await?
            .flatten();
        let standing = score.filter(|_| own.listed).map(|score| score.standing);
        if let Some(SeasonScore {
            tally,
            is_held_back,
            ..
        }) = score
        {
            let text =
                "INSERT INTO season_scores (player_id, pool, variant, month, wins, draws, losses, held_back, standing)
                        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
            let query = sql!(
                text,
                player,
                pool,
                Stored(variant),
                month,
                tally.wins,
                tally.draws,
                tally.losses
            );
            self.run(query.bind(Stored(is_held_back)).bind(standing))
                .await?;
        }
        self.change_season_rank(own.pool, month, before, standing)
            .await
    }

    pub(in crate::store) async fn delete_season_scores_of(
        &mut self,
        player: PlayerId,
    ) -> Result<()> {
        self.assert_ratings_locked();
        let query = sql!(
            "DELETE FROM season_scores WHERE player_id = $1 RETURNING pool, variant, month, standing",
            player
        );
        let deleted = self
            .list(query, |row| {
                Ok((read_pool(row)?, row.get("month")?, row.get("standing")?))
            })
            .await?;
        for (pool, month, standing) in deleted {
            self.change_season_rank(pool, month, standing, None).await?;
        }
        Ok(())
    }

    async fn change_season_rank(
        &mut self,
        pool: RatingPool,
        month: Month,
        from: Option<i64>,
        to: Option<i64>,
    ) -> Result<()> {
        let text = "INSERT INTO season_ranks (pool, variant, month, standing, players) VALUES ($1, $2, $3, $4, $5)
                    ON CONFLICT (pool, variant, month, standing) DO UPDATE SET players = season_ranks.players + $5";
        for (standing, change) in count_changes(from, to) {
            self.run(sql!(
                text,
                pool_number(pool),
                Stored(pool.variant),
                month,
                standing,
                change
            ))
            .await?;
        }
        Ok(())
    }

    pub async fn delete_seasons_before(&mut self, month: Month) -> Result<()> {
        self.assert_ratings_locked();
        self.run(sql!("DELETE FROM season_scores WHERE month < $1", month))
            .await?;
        self.run(sql!("DELETE FROM season_ranks WHERE month < $1", month))
            .await
            .map(drop)
    }

    pub async fn count_in_season(&mut self, pool: RatingPool, month: Month) -> Result<i64> {
        let text = "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM season_ranks
                    WHERE pool = $1 AND variant = $2 AND month = $3";
        self.one(
            sql!(text, pool_number(pool), Stored(pool.variant), month),
            only,
        )
        .await
    }

    pub async fn season_standings(
        &mut self,
        pool: RatingPool,
        month: Month,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<SeasonStanding>> {
        let text = ranked!(
            "standing IS NOT NULL ORDER BY standing DESC, player_id LIMIT $4 OFFSET $5",
            "ORDER BY s.standing DESC, s.player_id"
        );
        self.list(
            sql!(
                text,
                pool_number(pool),
                Stored(pool.variant),
                month,
                limit,
                skip
            ),
            read_standing,
        )
        .await
    }

    pub async fn season_standing(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
        month: Month,
    ) -> Result<Option<SeasonStanding>> {
        let query = sql!(
            ranked!("player_id = $4", ""),
            pool_number(pool),
            Stored(pool.variant),
            month,
            player
        );
        self.optional(query, read_standing).await
    }
}
