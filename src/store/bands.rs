//! How many players each range of standings holds, so that a rank is a short sum and not a long count.

use std::collections::BTreeMap;

use super::{Result, Session};
use crate::model::{Rating, RatingPool};

/// Standings count thousandths of a point, so a band is four points wide.
pub(super) const BAND_WIDTH: i64 = 4000;

/// The sort key: established players first, each group by rating. It is never negative.
pub(super) fn standing_of(rating: Rating) -> i64 {
    let group = if rating.established { 2_000_000_000 } else { 1_000_000_000 };
    group + (rating.value * 1000.0).round() as i64
}

pub(super) fn pool_number(pool: RatingPool) -> i64 {
    pool.server.map_or(0, |server| server.0)
}

/// Everyone's games share these rows, so a transaction changes them last, and always in the same order.
#[derive(Default)]
pub(super) struct BandChanges(BTreeMap<(i64, &'static str, i64), i64>);

impl BandChanges {
    pub fn count(&mut self, pool: RatingPool, standing: Option<i64>, change: i64) {
        if let Some(standing) = standing {
            *self.0.entry((pool_number(pool), pool.variant.name(), standing / BAND_WIDTH)).or_default() += change;
        }
    }
}

impl Session {
    pub(super) async fn change_bands(&mut self, changes: BandChanges) -> Result<()> {
        let text = "INSERT INTO standing_bands (pool, variant, band, players) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (pool, variant, band) DO UPDATE SET players = standing_bands.players + $4";
        for ((pool, variant, band), change) in changes.0.into_iter().filter(|&(_, change)| change != 0) {
            self.run(sql!(text, pool, variant, band, change)).await?;
        }
        Ok(())
    }
}
