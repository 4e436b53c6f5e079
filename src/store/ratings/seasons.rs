//! Each month's scores, and their ranks. `season_ranks` counts the players at each standing, so
//! that a rank is a short sum.

use sqlx::AssertSqlSafe;

use super::{
    PoolRating,
    bands::count_changes,
    columns::{pool_id, read_pool, read_tally},
    lists::around_values,
};
use crate::{
    model::{Month, PlayerId, RatingPool, SeasonScore, SeasonStanding},
    store::db::{Query, Result, Row, Session, Store, Stored, scalar},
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

/// A standing on one month's leaderboard.
#[derive(PartialEq, Eq, Hash)]
struct SeasonListing {
    pool: RatingPool,
    month: Month,
    standing: i64,
}

/// A score that is not listed has none.
fn read_listing(row: Row) -> Result<Option<SeasonListing>> {
    let Some(standing) = row.get("standing")? else {
        return Ok(None);
    };
    Ok(Some(SeasonListing {
        pool: read_pool(row)?,
        month: row.get("month")?,
        standing,
    }))
}

impl Store {
    pub async fn delete_seasons_before(&self, Month(month): Month) -> Result<()> {
        let is_old = format!("month < {month}");
        self.sweep_ratings("season_scores", "player_id", &is_old)
            .await?;
        self.sweep_ratings("season_ranks", "pool", &is_old).await
    }
}

impl Session {
    /// A player with no score leaves that month's leaderboard.
    pub async fn save_season_scores(
        &mut self,
        month: Month,
        scores: &[(PoolRating, Option<SeasonScore>)],
    ) -> Result<()> {
        self.assert_ratings_locked();
        let members: Vec<_> = scores.iter().map(|(own, _)| own.member()).collect();
        let delete = format!(
            "DELETE FROM season_scores
             WHERE (player_id, pool, variant, month) IN (SELECT *, {} FROM members)
             RETURNING pool, variant, month, standing",
            month.0
        );
        let left = self.list_for(&members, &delete, read_listing).await?;

        let kept: Vec<_> = scores
            .iter()
            .filter_map(|&(own, score)| Some((own, score?)))
            .collect();
        let entered = self.insert_season_scores(month, &kept).await?;
        self.change_season_ranks(left, entered).await
    }

    /// Returns the standings of those that are listed.
    async fn insert_season_scores(
        &mut self,
        month: Month,
        scores: &[(PoolRating, SeasonScore)],
    ) -> Result<Vec<SeasonListing>> {
        const COLUMNS: usize = 9;
        if scores.is_empty() {
            return Ok(Vec::new());
        }
        let insert = "INSERT INTO season_scores
                        (player_id, pool, variant, month, wins, draws, losses, held_back,
                         standing)";
        let mut query = around_values(insert, scores.len(), COLUMNS, "");
        let mut entered = Vec::new();
        for &(own, score) in scores {
            query = query
                .bind(own.player)
                .bind(pool_id(own.pool))
                .bind(Stored(own.pool.variant))
                .bind(month)
                .bind(score.tally.wins)
                .bind(score.tally.draws)
                .bind(score.tally.losses)
                .bind(Stored(score.is_held_back))
                .bind(own.listed.then_some(score.standing));
            if own.listed {
                entered.push(SeasonListing {
                    pool: own.pool,
                    month,
                    standing: score.standing,
                });
            }
        }
        self.run(query).await?;
        Ok(entered)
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
        let left = self.list(query, read_listing).await?;
        self.change_season_ranks(left, Vec::new()).await
    }

    /// Keeps the counts right when players leave some standings, and take others.
    async fn change_season_ranks(
        &mut self,
        left: Vec<Option<SeasonListing>>,
        entered: Vec<SeasonListing>,
    ) -> Result<()> {
        const COLUMNS: usize = 5;
        let changes = count_changes(left.into_iter().flatten(), entered);
        if changes.is_empty() {
            return Ok(());
        }
        let mut query = around_values(
            "INSERT INTO season_ranks (pool, variant, month, standing, players)",
            changes.len(),
            COLUMNS,
            "ON CONFLICT (pool, variant, month, standing) DO UPDATE
             SET players = season_ranks.players + excluded.players",
        );
        for (listing, change) in changes {
            query = query
                .bind(pool_id(listing.pool))
                .bind(Stored(listing.pool.variant))
                .bind(listing.month)
                .bind(listing.standing)
                .bind(change);
        }
        self.run(query).await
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
