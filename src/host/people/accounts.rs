//! A person's settings.

use crate::{
    host::{
        ratings,
        runtime::{Caller, Result, Runtime},
    },
    model::{Identity, Player, PlayerSettings, Trace, UserId},
    store::{Lock, Session},
};

pub struct People<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl People<'_> {
    pub async fn name_of(&self, user: UserId) -> Result<Option<String>> {
        let player = self.runtime.read().await?.player(user, None).await?;
        let identity = player.and_then(|player| player.identity);
        Ok(identity.map(|identity| identity.name))
    }

    /// The person with their nickname on the caller's server, if they are known.
    pub async fn identity_of(&self, caller: &Caller, user: UserId) -> Result<Option<Identity>> {
        let player = self
            .runtime
            .read()
            .await?
            .player(user, caller.server_id())
            .await?;
        Ok(player.and_then(|player| player.identity))
    }

    /// Stores the caller, so that a button can name them.
    pub async fn enroll(&self, caller: &Caller) -> Result<()> {
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        tx.enroll(&caller.identity, caller.server_id()).await?;
        Ok(tx.commit().await?)
    }

    pub async fn change_settings(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut PlayerSettings),
    ) -> Result<Player> {
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        let before = tx.enroll(&caller.identity, caller.server_id()).await?;
        let mut after = before.clone();
        change(&mut after.settings);
        self.save(tx, &before, &after).await?;
        Ok(after)
    }

    /// The operator's way to keep someone off the global leaderboard. Returns whether they are
    /// known.
    pub async fn set_hidden(&self, user: UserId, hidden: bool) -> Result<bool> {
        if !hidden {
            // Of someone who was hidden and then erased, only a trace is left to lift.
            let mut tx = self.runtime.begin([Lock::Person(user)]).await?;
            let traces = tx.take_traces(user, Trace::Hidden).await?;
            if !traces.is_empty() {
                tx.commit().await?;
                return Ok(true);
            }
        }
        self.change_if_known(user, |player| player.hidden = hidden)
            .await
    }

    /// Discord refused a DM to this person, so they get no more until they ask again.
    pub async fn dm_refused(&self, user: UserId) -> Result<()> {
        let switch_off = |player: &mut Player| {
            player.settings.dm = false;
            player.dm_closed = true;
        };
        self.change_if_known(user, switch_off).await?;
        Ok(())
    }

    pub async fn told_of_closed_dm(&self, user: UserId) -> Result<()> {
        self.change_if_known(user, |player| player.dm_closed = false)
            .await?;
        Ok(())
    }

    /// Returns whether the person is known.
    async fn change_if_known(
        &self,
        user: UserId,
        change: impl FnOnce(&mut Player),
    ) -> Result<bool> {
        let mut tx = self.runtime.begin([Lock::Person(user)]).await?;
        let Some(before) = tx.player(user, None).await? else {
            return Ok(false);
        };
        let mut after = before.clone();
        change(&mut after);
        self.save(tx, &before, &after).await?;
        Ok(true)
    }

    /// Stores the change, puts the player on the global leaderboards or takes them off, and commits.
    async fn save(&self, mut tx: Session, before: &Player, after: &Player) -> Result<()> {
        tx.save_player(after).await?;
        let is_listed = after.is_listed_globally();
        if is_listed != before.is_listed_globally() {
            ratings::set_listed(&mut tx, after.id, None, is_listed).await?;
        }
        Ok(tx.commit().await?)
    }
}
