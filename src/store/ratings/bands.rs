//! How many players each range of standings holds, so that a rank is a short sum and not a long
//! count.

use std::{collections::HashMap, hash::Hash};

use super::{columns::pool_id, lists::around_values};
use crate::{
    model::RatingPool,
    store::db::{Result, Session, Stored},
};

/// Standings count thousandths of a point, so a band is four points wide.
pub const BAND_WIDTH: i64 = 4000;

/// The groups whose counts change, and by how much, when a player leaves each of `left` and one
/// enters each of `entered`.
pub fn count_changes<G: Eq + Hash>(
    left: impl IntoIterator<Item = G>,
    entered: impl IntoIterator<Item = G>,
) -> HashMap<G, i64> {
    let mut changes = HashMap::new();
    for group in left {
        *changes.entry(group).or_default() -= 1;
    }
    for group in entered {
        *changes.entry(group).or_default() += 1;
    }
    changes.retain(|_, change| *change != 0);
    changes
}

impl Session {
    /// Keeps the counts right when players leave some standings, and take others.
    pub(super) async fn change_bands(
        &mut self,
        left: &[(RatingPool, i64)],
        entered: &[(RatingPool, i64)],
    ) -> Result<()> {
        const COLUMNS: usize = 4;
        let band_of = |&(pool, standing): &(RatingPool, i64)| (pool, standing / BAND_WIDTH);
        let changes = count_changes(left.iter().map(band_of), entered.iter().map(band_of));
        if changes.is_empty() {
            return Ok(());
        }
        let mut query = around_values(
            "INSERT INTO standing_bands (pool, variant, band, players)",
            changes.len(),
            COLUMNS,
            "ON CONFLICT (pool, variant, band) DO UPDATE
             SET players = standing_bands.players + excluded.players",
        );
        for ((pool, band), change) in changes {
            query = query
                .bind(pool_id(pool))
                .bind(Stored(pool.variant))
                .bind(band)
                .bind(change);
        }
        self.run(query).await
    }
}
