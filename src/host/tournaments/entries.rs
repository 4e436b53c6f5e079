//! Joining a tournament, turning up, and withdrawing from it.

use super::change::Tournaments;
use crate::{
    host::{
        matches::check_not_banned,
        runtime::{Caller, Result},
    },
    model::{Match, Player, Tournament},
    store::{Lock, Session},
};

impl Tournaments<'_> {
    pub async fn join(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        let (tx, player) = self.admit(caller, seen).await?;
        let now = self.runtime.now();
        self.change_within(tx, seen.id, |tournament| tournament.join(player, now))
            .await
    }

    pub async fn get_ready(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        let (tx, player) = self.admit(caller, seen).await?;
        let now = self.runtime.now();
        self.change_within(tx, seen.id, |tournament| tournament.get_ready(player, now))
            .await
    }

    /// A player who looks at their game before the opponent's first turn has turned up for it.
    pub async fn note_visit(&self, caller: &Caller, game: &Match) -> Result<()> {
        if let Some(event) = &game.event
            && game.is_live()
            && game.game.turns().len() == game.set_turns
            && game.color_of(caller.user()) == Some(!game.side_to_move())
        {
            let now = self.runtime.now();
            self.change(event.id, |tournament| {
                tournament.note_seen(caller.user(), now)
            })
            .await?;
        }
        Ok(())
    }

    /// Refuses a caller who is banned. Returns a transaction that holds their lock.
    async fn admit(&self, caller: &Caller, seen: &Tournament) -> Result<(Session, Player)> {
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        check_not_banned(&mut tx, Some(seen.server.id), caller.user()).await?;
        let player = tx.enroll(&caller.identity, Some(seen.server.id)).await?;
        Ok((tx, player))
    }

    pub async fn withdraw(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        self.change(seen.id, |tournament| tournament.withdraw(caller.user()))
            .await
    }
}
