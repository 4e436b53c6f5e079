//! Who is banned from a server's games. A ban goes by fingerprint, so erasure does not lift it.

use crate::{
    model::{Fingerprint, PlayerId, ServerId, UserId},
    store::db::{Result, Session},
};

impl Session {
    pub async fn is_banned(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM bans WHERE server_id = $1 AND fingerprint = $2",
            server,
            Fingerprint::of(user)
        );
        self.exists(query).await
    }

    /// Returns whether that changed anything.
    pub async fn set_banned(
        &mut self,
        server: ServerId,
        user: UserId,
        banned: bool,
    ) -> Result<bool> {
        let text = if banned {
            "INSERT INTO bans (server_id, fingerprint) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM bans WHERE server_id = $1 AND fingerprint = $2"
        };
        let query = sql!(text, server, Fingerprint::of(user));
        Ok(self.run_counting(query).await? == 1)
    }

    /// Ends the player's challenges on the server, and takes them out of its tournaments.
    pub async fn withdraw_proposals(&mut self, server: ServerId, player: PlayerId) -> Result<()> {
        let withdraw_challenges = sql!(
            "UPDATE challenges SET state = 'withdrawn'
             WHERE server_id = $1 AND challenger_id = $2 AND state = 'pending'",
            server,
            player,
        );
        self.run(withdraw_challenges).await?;

        self.leave_tournaments(player, Some(server)).await
    }
}
