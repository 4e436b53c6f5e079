//! How many players each range of standings holds, so that a rank is a short sum and not a long count.

use crate::{
    model::{RankKey, RatingPool},
    store::{Result, Session, db::Stored},
};

/// Standings count thousandths of a point, so a band is four points wide.
pub const BAND_WIDTH: i64 = 4000;

pub fn pool_number(pool: RatingPool) -> i64 {
    pool.server.map_or(0, |server| server.0)
}

/// What it does to the counts when a player goes from one of them to another. Either may be none.
pub fn count_changes(from: Option<i64>, to: Option<i64>) -> impl Iterator<Item = (i64, i64)> {
    let changes = [from.map(|from| (from, -1)), to.map(|to| (to, 1))];
    changes.into_iter().flatten().filter(move |_| from != to)
}

impl Session {
    pub(in crate::store) async fn change_band(
        &mut self,
        pool: RatingPool,
        from: Option<RankKey>,
        to: Option<RankKey>,
    ) -> Result<()> {
        let text = "INSERT INTO standing_bands (pool, variant, band, players) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (pool, variant, band) DO UPDATE SET players = standing_bands.players + $4";
        let band_of = |merit: RankKey| merit.0 / BAND_WIDTH;
        for (band, change) in count_changes(from.map(band_of), to.map(band_of)) {
            self.run(sql!(
                text,
                pool_number(pool),
                Stored(pool.variant),
                band,
                change
            ))
            .await?;
        }
        Ok(())
    }
}
