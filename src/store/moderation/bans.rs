//! Who is banned from a server's games. A ban goes by fingerprint, so erasure does not lift it.

use std::collections::HashSet;

use super::rulings::{read_ruling, rulings_where};
use crate::{
    model::{Fingerprint, Player, PlayerId, Ruling, ServerId, UserId},
    store::db::{Result, Row, Session, scalar},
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

    /// The ruling behind each of the server's bans, the newest first. There is none if an earlier
    /// version erased the player.
    pub async fn bans(&mut self, server: ServerId) -> Result<Vec<Option<Ruling>>> {
        let query = sql!("SELECT fingerprint FROM bans WHERE server_id = $1", server);
        let banned: Vec<Fingerprint> = self.list(query, scalar).await?;
        let mut unexplained: HashSet<_> = banned.into_iter().collect();

        let query = rulings_where(server, "r.sanction = 'ban' ORDER BY r.id DESC");
        let read = |row: Row| {
            Ok((
                read_ruling(row)?,
                row.get::<Option<Fingerprint>>("fingerprint")?,
            ))
        };
        let mut bans = Vec::new();
        for (ruling, if_erased) in self.list(query, read).await? {
            let user = ruling.player.as_ref().and_then(Player::user);
            if let Some(fingerprint) = user.map(Fingerprint::of).or(if_erased)
                && unexplained.remove(&fingerprint)
            {
                bans.push(Some(ruling));
            }
        }
        bans.resize(bans.len() + unexplained.len(), None);
        Ok(bans)
    }

    /// Deletes what outlasted an erasure only for the sake of a ban that has now been lifted.
    pub async fn forget_ban(&mut self, server: ServerId, user: UserId) -> Result<()> {
        let query = sql!(
            "UPDATE rulings SET reason = NULL, fingerprint = NULL
             WHERE server_id = $1 AND sanction = 'ban'
               AND (fingerprint = $2
                    OR player_id IN (SELECT id FROM players WHERE user_id = $3)
                       AND (SELECT user_id FROM players WHERE id = moderator_id) IS NULL)",
            server,
            Fingerprint::of(user),
            user,
        );
        self.run(query).await
    }

    pub async fn withdraw_challenges_on(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<()> {
        let withdraw_challenges = sql!(
            "UPDATE challenges SET state = 'withdrawn'
             WHERE server_id = $1 AND challenger_id = $2 AND state = 'pending'",
            server,
            player,
        );
        self.run(withdraw_challenges).await
    }
}
