//! What the lobby needs of matches: who is busy, and where a series stops.

use crate::{
    model::{MatchId, PlayerId, Series, TimeControl},
    store::db::{Result, Row, Session},
};

impl Session {
    /// The player's live fast games against people.
    pub async fn fast_matches_of(&mut self, player: PlayerId) -> Result<Vec<MatchId>> {
        let query = sql!(
            "SELECT id, time_control FROM matches
             WHERE white_id = $1 AND ended_at IS NULL AND black_id IS NOT NULL
             UNION ALL
             SELECT id, time_control FROM matches
             WHERE black_id = $1 AND ended_at IS NULL AND white_id IS NOT NULL",
            player,
        );
        let mut fast = Vec::new();
        for row in self.rows(query).await?.iter().map(Row::new) {
            // A damaged game must keep nobody from another.
            if let Ok(control) = row.get::<TimeControl>("time_control")
                && !control.is_slow()
            {
                fast.push(row.get("id")?);
            }
        }
        Ok(fast)
    }

    /// This transaction must hold the row of the match, by having ended or fenced it.
    pub async fn save_series(&mut self, id: MatchId, series: Series) -> Result<()> {
        let query = sql!("UPDATE matches SET series = $2 WHERE id = $1", id, series);
        self.run(query).await
    }
}
