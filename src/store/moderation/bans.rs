//! Who is kept from a server's games. A ban goes by fingerprint, so erasure does not lift it.

use crate::{
    model::{Fingerprint, PlayerId, ServerId, UserId},
    store::{Result, Session},
};

impl Session {
    pub async fn is_banned(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM bans WHERE server_id = $1 AND fingerprint = $2",
            server,
            Fingerprint::of(user)
        );
        Ok(!self.all(query).await?.is_empty())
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
        Ok(self.run(sql!(text, server, Fingerprint::of(user))).await? == 1)
    }

    /// Ends the challenges and seeks that the player has made there, and takes them out of its tournaments.
    /// The seeks' jobs find them gone, and go too.
    pub async fn withdraw_proposals(&mut self, server: ServerId, player: PlayerId) -> Result<()> {
        let text = "UPDATE challenges SET state = 'withdrawn' WHERE server_id = $1 AND challenger_id = $2 AND state = 'pending'";
        self.run(sql!(text, server, player)).await?;
        self.leave_tournaments(player, Some(server)).await?;
        self.run(sql!(
            "DELETE FROM seeks WHERE server_id = $1 AND player_id = $2",
            server,
            player
        ))
        .await
        .map(drop)
    }
}
