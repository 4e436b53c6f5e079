//! Which lesson each learner is at.

use crate::{
    model::PlayerId,
    store::db::{Result, Session, scalar},
};

impl Session {
    pub async fn set_lesson(&mut self, player: PlayerId, lesson: i64) -> Result<()> {
        let query = sql!(
            "INSERT INTO learners (player_id, lesson) VALUES ($1, $2)
             ON CONFLICT (player_id) DO UPDATE SET lesson = $2",
            player,
            lesson,
        );
        self.run(query).await
    }

    pub async fn lesson(&mut self, player: PlayerId) -> Result<Option<i64>> {
        let query = sql!("SELECT lesson FROM learners WHERE player_id = $1", player);
        self.optional(query, scalar).await
    }
}
