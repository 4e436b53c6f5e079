//! The champions of past months: whoever stands first on a month's leaderboard, with any points.

use super::columns::{pool_id, read_pool};
use crate::{
    model::{Month, PlayerId, RatingPool},
    rules::Variant,
    store::{
        db::{Result, Session, Stored, scalar},
        matches::Viewer,
    },
};

impl Session {
    /// The months before `this_month` that have a champion in the pool, the latest first.
    pub async fn months_with_champions(
        &mut self,
        pool: RatingPool,
        this_month: Month,
    ) -> Result<Vec<Month>> {
        let query = sql!(
            "SELECT DISTINCT month FROM season_ranks
             WHERE pool = $1 AND variant = $2 AND month < $3 AND standing > 0 AND players > 0
             ORDER BY month DESC",
            pool_id(pool),
            Stored(pool.variant),
            this_month,
        );
        self.list(query, scalar).await
    }

    /// The months that the player has won on a server, the latest first. One's own can be seen
    /// anywhere, and another's only on that server.
    pub async fn months_won(
        &mut self,
        player: PlayerId,
        viewer: Viewer,
        this_month: Month,
    ) -> Result<Vec<(Month, Variant)>> {
        let query = sql!(
            "SELECT pool, variant, month FROM season_scores s
             WHERE player_id = $1 AND pool <> 0 AND ($1 = $2 OR pool = $3)
               AND month < $4 AND standing > 0
               AND NOT EXISTS (SELECT 1 FROM season_ranks r
                               WHERE r.pool = s.pool AND r.variant = s.variant AND r.month = s.month
                                 AND r.standing > s.standing AND r.players > 0)
             ORDER BY month DESC, variant",
            player,
            viewer.player,
            viewer.server,
            this_month,
        );
        self.list(query, |row| {
            Ok((row.get("month")?, read_pool(row)?.variant))
        })
        .await
    }
}
