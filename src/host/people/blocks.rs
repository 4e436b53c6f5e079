//! Lets a player keep a person away from their seeks and challenges.

use crate::{
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::{Match, PlayerId, Stamped},
    store::Lock,
};

pub struct Blocks<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Blocks<'_> {
    /// Blocks the caller's opponent in this game. The game itself goes on if it is live.
    pub async fn block_opponent(&self, caller: &Caller, state: &Match) -> Result<()> {
        let color = caller.color_in(state)?;
        let blocker = state.seats[color].player().ok_or(Refusal::OpponentGone)?;
        let opponent = state.seats[!color].player().ok_or(Refusal::OpponentGone)?;
        let opponents_user = opponent.user().ok_or(Refusal::OpponentGone)?;

        let locks = [Lock::Person(caller.user()), Lock::Person(opponents_user)];
        let mut tx = self.runtime.begin(locks).await?;
        // The opponent may have been erased since the match was read.
        let stored = tx.player(opponents_user, None).await?;
        if stored.is_none_or(|stored| stored.id != opponent.id) {
            return Err(Refusal::OpponentGone.into());
        }
        tx.block(blocker.id, opponent.id, self.runtime.now())
            .await?;
        Ok(tx.commit().await?)
    }

    /// The people whom the caller has blocked, with their names, the latest first.
    pub async fn list(&self, caller: &Caller) -> Result<Vec<(Stamped<PlayerId>, String)>> {
        let Some(player) = &caller.player else {
            return Ok(Vec::new());
        };
        Ok(self
            .runtime
            .read()
            .await?
            .players_blocked_by(player.id)
            .await?)
    }

    pub async fn unblock(&self, caller: &Caller, blocked: Stamped<PlayerId>) -> Result<()> {
        let Some(player) = &caller.player else {
            return Ok(());
        };
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        let list = tx.players_blocked_by(player.id).await?;
        if list.iter().any(|(listed, _)| *listed == blocked) {
            tx.unblock(player.id, blocked.id).await?;
        }
        Ok(tx.commit().await?)
    }
}
