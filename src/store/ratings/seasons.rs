//! Each month's scores, and their ranks. `season_ranks` counts the players at each standing, so
//! that a rank is a short sum.

use sqlx::AssertSqlSafe;

use super::{
    PoolRating,
    bands::count_changes,
    columns::{pool_id, read_pool, read_tally},
};
use crate::{
    model::{Month, PlayerId, RatingPool, SeasonScore, SeasonStanding},
    store::db::{Query, Result, Row, Session, Stored, scalar},
};

/// The month's scores, best first, each with its rank and its player's name in the pool. `clauses`
/// are a condition on the scores, and any order and limit. Their values begin at `$4`.
fn ranked_scores(pool: RatingPool, month: Month, clauses: &str) -> Query {
    let text = format!(
        "SELECT s.*, COALESCE(n.nickname, p.name) AS name,
                1 + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM season_ranks
                     WHERE pool = $1 AND variant = $2 AND month = $3
                       AND standing > s.standing) AS rank
         FROM (SELECT * FROM season_scores
               WHERE pool = $1 AND variant = $2 AND month = $3 AND {clauses}) s
         JOIN players p ON p.id = s.player_id
         LEFT JOIN nicknames n ON n.player_id = s.player_id AND n.server_id = s.pool
         ORDER BY s.standing DESC, s.player_id"
    );
    sql!(
        AssertSqlSafe(text),
        pool_id(pool),
        Stored(pool.variant),
        month
    )
}

fn read_standing(row: Row) -> Result<SeasonStanding> {
    let is_listed = row.get::<Option<i64>>("standing")?.is_some();
    Ok(SeasonStanding {
        rank: if is_listed { row.get("rank")? } else { None },
        name: row.get("name")?,
        tally: read_tally(row)?,
        is_held_back: row.stored("held_back")?,
    })
}

impl Session {
    /// With no score, the player leaves that month's leaderboard.
    pub async fn save_season_score(
        &mut self,
        own: PoolRating,
        month: Month,
        score: Option<SeasonScore>,
    ) -> Result<()> {
        self.assert_ratings_locked();
        let pool = own.pool;
        let delete = sql!(
            "DELETE FROM season_scores
             WHERE player_id = $1 AND pool = $2 AND variant = $3 AND month = $4
             RETURNING standing",
            own.player,
            pool_id(pool),
            Stored(pool.variant),
            month,
        );
        let old_standing: Option<i64> = self.optional(delete, scalar).await?.flatten();
        let Some(score) = score else {
            return self
                .change_season_rank(pool, month, old_standing, None)
                .await;
        };

        let new_standing = own.listed.then_some(score.standing);
        let insert = sql!(
            "INSERT INTO season_scores
               (player_id, pool, variant, month, wins, draws, losses, held_back, standing)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            own.player,
            pool_id(pool),
            Stored(pool.variant),
            month,
            score.tally.wins,
            score.tally.draws,
            score.tally.losses,
            Stored(score.is_held_back),
            new_standing,
        );
        self.run(insert).await?;
        self.change_season_rank(pool, month, old_standing, new_standing)
            .await
    }

    pub(in crate::store) async fn delete_season_scores_of(
        &mut self,
        player: PlayerId,
    ) -> Result<()> {
        self.assert_ratings_locked();
        let query = sql!(
            "DELETE FROM season_scores WHERE player_id = $1
             RETURNING pool, variant, month, standing",
            player
        );
        let read = |row: Row| Ok((read_pool(row)?, row.get("month")?, row.get("standing")?));
        for (pool, month, standing) in self.list(query, read).await? {
            self.change_season_rank(pool, month, standing, None).await?;
        }
        Ok(())
    }

    /// Keeps the counts right when a player's standing changes.
    async fn change_season_rank(
        &mut self,
        pool: RatingPool,
        month: Month,
        from: Option<i64>,
        to: Option<i64>,
    ) -> Result<()> {
        for (standing, change) in count_changes(from, to) {
            let query = sql!(
                "INSERT INTO season_ranks (pool, variant, month, standing, players)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (pool, variant, month, standing) DO UPDATE
                 SET players = season_ranks.players + $5",
                pool_id(pool),
                Stored(pool.variant),
                month,
                standing,
                change,
            );
            self.run(query).await?;
        }
        Ok(())
    }

    pub async fn delete_seasons_before(&mut self, month: Month) -> Result<()> {
        self.assert_ratings_locked();
        let delete_scores = sql!("DELETE FROM season_scores WHERE month < $1", month);
        self.run(delete_scores).await?;
        let delete_ranks = sql!("DELETE FROM season_ranks WHERE month < $1", month);
        self.run(delete_ranks).await
    }

    /// How many players are on the month's leaderboard.
    pub async fn count_in_season(&mut self, pool: RatingPool, month: Month) -> Result<i64> {
        let query = sql!(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM season_ranks
             WHERE pool = $1 AND variant = $2 AND month = $3",
            pool_id(pool),
            Stored(pool.variant),
            month,
        );
        self.one(query, scalar).await
    }

    /// A page of the month's leaderboard.
    pub async fn season_standings(
        &mut self,
        pool: RatingPool,
        month: Month,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<SeasonStanding>> {
        let clauses = "standing IS NOT NULL ORDER BY standing DESC, player_id LIMIT $4 OFFSET $5";
        let query = ranked_scores(pool, month, clauses).bind(limit).bind(skip);
        self.list(query, read_standing).await
    }

    pub async fn season_standing(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
        month: Month,
    ) -> Result<Option<SeasonStanding>> {
        let query = ranked_scores(pool, month, "player_id = $4").bind(player);
        self.optional(query, read_standing).await
    }
}
