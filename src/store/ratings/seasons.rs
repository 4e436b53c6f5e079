//! Each month's scores, and their ranks. A standing is the half points that count. `season_ranks`
//! counts the players at each, so that a rank is a short sum.

use sqlx::AssertSqlSafe;

use super::{
    PoolRating,
    bands::count_changes,
    columns::{pool_id, read_pool, read_tally},
    lists::{PoolMember, around_values},
};
use crate::{
    model::{Month, PlayerId, Points, RatingPool, SeasonScore, SeasonStanding},
    store::db::{Query, Result, Row, Session, Stored, scalar},
};

/// This is well within the number of values that either database binds to one statement.
const ROWS_PER_STATEMENT: usize = 1000;

/// The month's listed scores, best first, each with its rank and its player's name in the pool.
/// `clauses` are any further condition, order and limit. Their values begin at `$4`.
fn ranked_scores(pool: RatingPool, month: Month, clauses: &str) -> Query {
    let text = format!(
        "SELECT s.*, COALESCE(n.nickname, p.name) AS name,
                1 + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM season_ranks
                     WHERE pool = $1 AND variant = $2 AND month = $3
                       AND standing > s.standing) AS rank
         FROM (SELECT * FROM season_scores
               WHERE pool = $1 AND variant = $2 AND month = $3
                 AND standing IS NOT NULL {clauses}) s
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
    Ok(SeasonStanding {
        rank: row.get("rank")?,
        name: row.get("name")?,
        score: SeasonScore {
            tally: read_tally(row)?,
            points: Points::DRAW.times(row.stored("standing")?),
        },
    })
}

/// One player's score in one pool and month.
#[derive(Clone, Copy)]
pub struct MonthScore {
    pub own: PoolRating,
    pub month: Month,
    pub score: SeasonScore,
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

impl Session {
    /// Replaces the members' scores of one month, or with none of every month.
    pub async fn save_season_scores(
        &mut self,
        members: &[PoolMember],
        month: Option<Month>,
        scores: &[MonthScore],
    ) -> Result<()> {
        self.assert_ratings_locked();
        let delete = match month {
            Some(Month(month)) => format!(
                "DELETE FROM season_scores
                 WHERE (player_id, pool, variant, month) IN (SELECT *, {month} FROM members)"
            ),
            None => "DELETE FROM season_scores
                     WHERE (player_id, pool, variant) IN (SELECT * FROM members)"
                .to_owned(),
        };
        let delete = format!("{delete} RETURNING pool, variant, month, standing");
        let left = self.list_for(members, &delete, read_listing).await?;

        let mut entered = Vec::new();
        for chunk in scores.chunks(ROWS_PER_STATEMENT) {
            entered.extend(self.insert_season_scores(chunk).await?);
        }
        self.change_season_ranks(left, entered).await
    }

    /// Returns the standings of those that are listed.
    async fn insert_season_scores(&mut self, scores: &[MonthScore]) -> Result<Vec<SeasonListing>> {
        const COLUMNS: usize = 9;
        let insert = "INSERT INTO season_scores (player_id, pool, variant, month,
                                                 wins, draws, losses, held_back, standing)";
        let mut query = around_values(insert, scores.len(), COLUMNS, "");
        let mut entered = Vec::new();
        for &MonthScore { own, month, score } in scores {
            let standing = i64::from(score.points.halves());
            query = query
                .bind(own.player)
                .bind(pool_id(own.pool))
                .bind(Stored(own.pool.variant))
                .bind(month)
                .bind(score.tally.wins)
                .bind(score.tally.draws)
                .bind(score.tally.losses)
                .bind(Stored(score.is_capped()))
                .bind(own.is_shown().then_some(standing));
            if own.is_shown() {
                entered.push(SeasonListing {
                    pool: own.pool,
                    month,
                    standing,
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
        let changes = Vec::from_iter(count_changes(left.into_iter().flatten(), entered));
        for chunk in changes.chunks(ROWS_PER_STATEMENT) {
            let mut query = around_values(
                "INSERT INTO season_ranks (pool, variant, month, standing, players)",
                chunk.len(),
                COLUMNS,
                "ON CONFLICT (pool, variant, month, standing)
                 DO UPDATE SET players = season_ranks.players + excluded.players",
            );
            for (listing, change) in chunk {
                query = query
                    .bind(pool_id(listing.pool))
                    .bind(Stored(listing.pool.variant))
                    .bind(listing.month)
                    .bind(listing.standing)
                    .bind(*change);
            }
            self.run(query).await?;
        }
        Ok(())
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
        let clauses = "ORDER BY standing DESC, player_id LIMIT $4 OFFSET $5";
        let query = ranked_scores(pool, month, clauses).bind(limit).bind(skip);
        self.list(query, read_standing).await
    }

    pub async fn season_standing(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
        month: Month,
    ) -> Result<Option<SeasonStanding>> {
        let query = ranked_scores(pool, month, "AND player_id = $4").bind(player);
        self.optional(query, read_standing).await
    }
}
