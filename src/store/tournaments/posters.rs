//! The message on which people join a tournament.

use crate::{
    model::{MessageId, TournamentId},
    store::db::{Result, Session, scalar},
};

impl Session {
    pub async fn poster(&mut self, id: TournamentId) -> Result<Option<MessageId>> {
        let query = sql!(
            "SELECT poster_id FROM tournaments WHERE id = $1 AND poster_id IS NOT NULL",
            id
        );
        self.optional(query, scalar).await
    }

    pub async fn set_poster(&mut self, id: TournamentId, poster: MessageId) -> Result<()> {
        let query = sql!(
            "UPDATE tournaments SET poster_id = $2 WHERE id = $1",
            id,
            poster
        );
        self.run(query).await
    }
}
