//! Bans a person from a server's games, and lifts the ban.

use super::{
    log::{Moderation, moderated_server, write_to_log},
    stakes::ban_from_tournaments,
};
use crate::{
    host::{
        matches::check_not_banned,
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

    pub async fn check_not_banned(&self, caller: &Caller) -> Result<()> {
        let mut db = self.runtime.read().await?;
        check_not_banned(&mut db, caller.server_id(), caller.user()).await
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

        let mut live = tx.live_matches_of(player.id).await?;
        if banned {
            tx.withdraw_challenges_on(server, player.id).await?;
            let decided =
                ban_from_tournaments(&mut tx, caller, server, person.user, ruling.at).await?;
            live.retain(|state| !decided.contains(&state.id));
        } else {
            tx.forget_ban(server, person.user).await?;
        }
        ratings::set_listed(&mut tx, player.id, Some(server), !banned).await?;
        tx.commit().await?;
        self.runtime.wake_worker();

        let on_this_server = live.iter().filter(|state| state.server == Some(server));
        Ok(on_this_server.map(|state| state.id).collect())
    }
}
