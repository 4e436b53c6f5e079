//! Ratings and their ledger. A writer holds the [`Lock`](super::Lock) of each person whose rating it changes.

use super::{
    Result, Session,
    bands::{BandChanges, pool_number, standing_of},
    columns::Stored,
    row::{Row, only},
};
use crate::model::{GameResult, MatchId, PlayerId, Rating, RatingPool, ServerId, Tally};

/// One player's rating in one pool.
#[derive(Clone, Copy, Debug)]
pub struct PoolRating {
    pub player: PlayerId,
    pub pool: RatingPool,
    pub rating: Rating,
    /// Whether it is on the pool's leaderboard.
    pub listed: bool,
}

/// What one game did to a rating.
#[derive(Clone, Copy, Debug)]
pub struct LedgerEntry {
    pub game: MatchId,
    pub opponent: PlayerId,
    pub result: GameResult,
    pub before: f64,
    pub after: PoolRating,
}

pub(super) fn read_rating(row: Row) -> Result<Rating> {
    Ok(Rating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        played_at: row.get("played_at")?,
        tally: Tally { wins: row.get("wins")?, draws: row.get("draws")?, losses: row.get("losses")? },
        established: row.stored("established")?,
    })
}

fn read_pool(row: Row) -> Result<RatingPool> {
    let server = Some(row.get("pool")?).filter(|&server| server != ServerId(0));
    Ok(RatingPool { server, variant: row.stored("variant")? })
}

impl Session {
    pub async fn ratings_of(&mut self, player: PlayerId) -> Result<Vec<(RatingPool, Rating)>> {
        let query = sql!("SELECT * FROM ratings WHERE player_id = $1", player);
        self.list(query, |row| Ok((read_pool(row)?, read_rating(row)?))).await
    }

    /// Call it once in a transaction, and last.
    pub async fn save_ratings(&mut self, ratings: &[PoolRating]) -> Result<()> {
        let mut bands = BandChanges::default();
        for &PoolRating { player, pool, rating, listed } in ratings {
            let (number, variant, standing) = (pool_number(pool), pool.variant, listed.then(|| standing_of(rating)));
            let text = "DELETE FROM ratings WHERE player_id = $1 AND pool = $2 AND variant = $3 RETURNING standing";
            bands.count(pool, self.optional(sql!(text, player, number, Stored(variant)), only).await?.flatten(), -1);
            bands.count(pool, standing, 1);
            let query = sql!(
                "INSERT INTO ratings (player_id, pool, variant, rating, deviation, volatility, played_at, wins, draws,
                                      losses, established, standing)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
                player,
                number,
                Stored(variant),
                rating.value,
                rating.deviation,
                rating.volatility,
                rating.played_at,
                rating.tally.wins,
                rating.tally.draws,
                rating.tally.losses,
                Stored(rating.established),
                standing,
            );
            self.run(query).await?;
        }
        self.change_bands(bands).await
    }

    pub(super) async fn delete_ratings_of(&mut self, player: PlayerId) -> Result<()> {
        let query = sql!("DELETE FROM ratings WHERE player_id = $1 RETURNING pool, variant, standing", player);
        let mut bands = BandChanges::default();
        for (pool, standing) in self.list(query, |row| Ok((read_pool(row)?, row.get("standing")?))).await? {
            bands.count(pool, standing, -1);
        }
        self.change_bands(bands).await
    }

    pub async fn append_to_ledger(&mut self, entry: LedgerEntry) -> Result<()> {
        let PoolRating { player, pool, rating, .. } = entry.after;
        let query = sql!(
            "INSERT INTO ledger (match_id, pool, variant, player_id, opponent_id, half_points, rating_before, rating,
                                 deviation, volatility, played_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
            entry.game,
            pool_number(pool),
            Stored(pool.variant),
            player,
            entry.opponent,
            entry.result as i64,
            entry.before,
            rating.value,
            rating.deviation,
            rating.volatility,
            rating.played_at,
        );
        self.run(query).await.map(drop)
    }

    /// Without the erased, as one person could be many of those.
    pub async fn count_opponents(&mut self, player: PlayerId, pool: RatingPool) -> Result<i64> {
        let text = "SELECT COUNT(DISTINCT opponent_id) FROM ledger JOIN players o ON o.id = opponent_id
                    WHERE player_id = $1 AND pool = $2 AND variant = $3 AND o.user_id IS NOT NULL";
        self.one(sql!(text, player, pool_number(pool), Stored(pool.variant)), only).await
    }

    /// The rating before the player's last `games` games, and after each.
    pub async fn rating_history(&mut self, player: PlayerId, pool: RatingPool, games: i64) -> Result<Vec<f64>> {
        let text = "SELECT rating_before, rating FROM ledger WHERE player_id = $1 AND pool = $2 AND variant = $3
                    ORDER BY id DESC LIMIT $4";
        let query = sql!(text, player, pool_number(pool), Stored(pool.variant), games);
        let changes: Vec<(f64, f64)> =
            self.list(query, |row| Ok((row.get("rating_before")?, row.get("rating")?))).await?;
        let first = changes.last().map(|&(before, _)| before);
        Ok(first.into_iter().chain(changes.iter().rev().map(|&(_, after)| after)).collect())
    }
}
