//! What keeps a tournament waiting: a game that cannot start, or a call that has not gone out.

use crate::{
    model::{Fixture, PlayerId, Timestamp, Tournament, TournamentId},
    store::db::{Result, Session, Stored, scalar},
};

impl Session {
    /// Whether a message that may ask someone to press **Ready** is still in the outbox.
    pub async fn has_unsent_call(&mut self, event: &Tournament) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM outbox WHERE channel_id = $2 AND announcement LIKE '%check_in%'
             UNION ALL
             SELECT 1 FROM outbox WHERE match_id IN
               (SELECT match_id FROM fixtures
                WHERE tournament_id = $1 AND claim IS NOT NULL AND result IS NULL)",
            event.id,
            event.channel,
        );
        self.exists(query).await
    }

    /// Notes that the game waits for this player, or with none, for its channel. Returns since
    /// when, if it was waiting for the same already.
    pub async fn hold_fixture(
        &mut self,
        id: TournamentId,
        fixture: &Fixture,
        by: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<Option<Timestamp>> {
        let with_key = |text: &'static str| {
            sql!(
                text,
                id,
                fixture.round,
                Stored(fixture.board),
                Stored(fixture.leg),
                by
            )
        };
        let find = with_key(
            "SELECT held_since FROM fixtures
             WHERE tournament_id = $1 AND round = $2 AND board = $3 AND leg = $4
               AND held_since IS NOT NULL AND held_by IS NOT DISTINCT FROM $5",
        );
        let since = self.optional(find, scalar).await?;
        if since.is_none() {
            let hold = with_key(
                "UPDATE fixtures SET held_by = $5, held_since = $6
                 WHERE tournament_id = $1 AND round = $2 AND board = $3 AND leg = $4",
            );
            self.run(hold.bind(now)).await?;
        }
        Ok(since)
    }
}
