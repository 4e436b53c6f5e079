//! How many players each range of standings holds, so that a rank is a short sum and not a long
//! count.

use super::columns::pool_id;
use crate::{
    model::{RankKey, RatingPool},
    store::db::{Result, Session, Stored},
};

/// Standings count thousandths of a point, so a band is four points wide.
pub const BAND_WIDTH: i64 = 4000;

/// What a player's move from one group to another does to the counts, as pairs of a group and its
/// change. `None` stands for being in no group.
pub fn count_changes(from: Option<i64>, to: Option<i64>) -> Vec<(i64, i64)> {
    let mut changes = Vec::new();
    if from == to {
        return changes;
    }
    if let Some(from) = from {
        changes.push((from, -1));
    }
    if let Some(to) = to {
        changes.push((to, 1));
    }
    changes
}

impl Session {
    /// Keeps the counts right when a player's standing changes.
    pub(super) async fn change_band(
        &mut self,
        pool: RatingPool,
        from: Option<RankKey>,
        to: Option<RankKey>,
    ) -> Result<()> {
        let band_of = |key: RankKey| key.0 / BAND_WIDTH;
        for (band, change) in count_changes(from.map(band_of), to.map(band_of)) {
            let query = sql!(
                "INSERT INTO standing_bands (pool, variant, band, players)
                 VALUES ($1, $2, $3, $4)
                 ON CONFLICT (pool, variant, band) DO UPDATE
                 SET players = standing_bands.players + $4",
                pool_id(pool),
                Stored(pool.variant),
                band,
                change,
            );
            self.run(query).await?;
        }
        Ok(())
    }
}
