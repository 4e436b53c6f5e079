//! Joining a tournament, and withdrawing from it.

use super::change::Tournaments;
use crate::{
    host::{
        matches::check_not_banned,
        runtime::{Caller, Result},
    },
    model::Tournament,
    store::Lock,
};

impl Tournaments<'_> {
    pub async fn join(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        check_not_banned(&mut tx, Some(seen.server.id), caller.user()).await?;
        let player = tx.enroll(&caller.identity, Some(seen.server.id)).await?;
        self.change_within(tx, seen.id, |tournament| tournament.join(player))
            .await
    }

    pub async fn withdraw(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        self.change(seen.id, |tournament| tournament.withdraw(caller.user()))
            .await
    }
}
