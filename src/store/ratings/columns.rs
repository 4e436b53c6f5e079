//! The columns that several of the ratings' tables have in common.

use crate::{
    model::{Rating, RatingPool, ServerId, Tally},
    store::db::{Result, Row},
};

/// The column `pool` holds a server's id, or this for the global pool.
const GLOBAL_POOL: ServerId = ServerId(0);

/// The value of the column `pool`.
pub fn pool_id(pool: RatingPool) -> ServerId {
    pool.server.unwrap_or(GLOBAL_POOL)
}

pub fn read_pool(row: Row) -> Result<RatingPool> {
    let id: ServerId = row.get("pool")?;
    Ok(RatingPool {
        server: (id != GLOBAL_POOL).then_some(id),
        variant: row.stored("variant")?,
    })
}

pub fn read_tally(row: Row) -> Result<Tally> {
    Ok(Tally {
        wins: row.get("wins")?,
        draws: row.get("draws")?,
        losses: row.get("losses")?,
    })
}

pub fn read_rating(row: Row) -> Result<Rating> {
    Ok(Rating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        played_at: row.get("played_at")?,
        tally: read_tally(row)?,
        opponents: row.get("opponents")?,
    })
}
