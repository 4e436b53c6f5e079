//! Bans a person from a server's games, and lifts the ban.

use super::log::{Moderation, moderated_server, write_to_log};
use crate::{
    host::{
        ratings,
        runtime::{Caller, Refusal, Result},
    },
    model::{Identity, MatchId, Ruling, Sanction},
    store::Lock,
};

impl Moderation<'_> {
    /// The ruling behind each of the server's bans, where it is still known. The newest is first.
    pub async fn bans(&self, caller: &Caller) -> Result<Vec<Option<Ruling>>> {
        match moderated_server(caller)? {
            Some(server) => Ok(self.runtime.read().await?.bans(server).await?),
            None => Ok(Vec::new()),
        }
    }

    /// Returns the live games that the person still has on the server, which go on.
    pub async fn set_banned(
        &self,
        caller: &Caller,
        person: &Identity,
        banned: bool,
        reason: Option<String>,
    ) -> Result<Vec<MatchId>> {
        moderated_server(caller)?;
        let guild = caller.place.guild.ok_or(Refusal::NeedsServer)?;
        if person.user == caller.user() {
            return Err(Refusal::RulingOnOneself.into());
        }

        let locks = [Lock::Person(caller.user()), Lock::Person(person.user)];
        let mut tx = self.runtime.begin(locks).await?;
        let server = self.runtime.enroll_server(&mut tx, guild).await?.id;
        let has_changed = tx.set_banned(server, person.user, banned).await?;
        if !has_changed {
            let refusal = if banned {
                Refusal::AlreadyBanned
            } else {
                Refusal::NotBanned
            };
            return Err(refusal.into());
        }

        let sanction = if banned {
            Sanction::Ban
        } else {
            Sanction::Unban
        };
        let mut ruling = self.draft_ruling(&mut tx, caller, sanction, reason).await?;
        let player = tx.enroll(person, Some(server)).await?;
        ruling.player = Some(player.clone());
        write_to_log(&mut tx, server, &ruling).await?;

        if banned {
            tx.withdraw_proposals(server, player.id).await?;
        } else {
            tx.forget_ban(server, person.user).await?;
        }
        let live = tx.live_matches_of(player.id).await?;
        ratings::set_listed(&mut tx, player.id, Some(server), !banned).await?;
        tx.commit().await?;

        let on_this_server = live.iter().filter(|state| state.server == Some(server));
        Ok(on_this_server.map(|state| state.id).collect())
    }
}
