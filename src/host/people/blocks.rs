//! Keeping a person from one's seeks and challenges.

use crate::{
    host::{Caller, Refusal, Result, runtime::Shared},
    model::{Match, PlayerId, Stamped},
    store::Lock,
};

pub struct Blocks<'a>(pub(in crate::host) &'a Shared);

impl Blocks<'_> {
    /// Blocks the caller's opponent in this game, which goes on if it is live.
    pub async fn block_opponent(&self, caller: &Caller, state: &Match) -> Result<()> {
        let color = state.color_of(caller.user()).ok_or(Refusal::NotYourMatch)?;
        let (Some(own), Some(other), Some(user)) = (
            state.seats[color].player(),
            state.seats[!color].player(),
            state.seats[!color].user(),
        ) else {
            return Err(Refusal::OpponentGone.into());
        };
        let mut tx = self
            .0
            .begin([caller.user(), user].map(Lock::Person))
            .await?;
        if tx
            .player(user, None)
            .await?
            .is_none_or(|now| now.id != other.id)
        {
            return Err(Refusal::OpponentGone.into());
        }
        tx.block(own.id, other.id, self.0.now()).await?;
        Ok(tx.commit().await?)
    }

    /// With their names, the latest first.
    pub async fn list(&self, caller: &Caller) -> Result<Vec<(Stamped<PlayerId>, String)>> {
        let Some(player) = &caller.player else {
            return Ok(Vec::new());
        };
        Ok(self.0.store.read().await?.blocked_by(player.id).await?)
    }

    pub async fn unblock(&self, caller: &Caller, blocked: Stamped<PlayerId>) -> Result<()> {
        let Some(player) = &caller.player else {
            return Ok(());
        };
        let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
        if tx
            .blocked_by(player.id)
            .await?
            .iter()
            .any(|(listed, _)| *listed == blocked)
        {
            tx.unblock(player.id, blocked.id).await?;
        }
        Ok(tx.commit().await?)
    }
}
