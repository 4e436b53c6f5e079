//! The one way in which a person changes a tournament.

use crate::{
    host::runtime::{Result, Runtime},
    model::{Tournament, TournamentError, TournamentId, TournamentNews},
    store::Session,
};

pub struct Tournaments<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Tournaments<'_> {
    /// Applies `change` to the tournament as it stands. Whatever follows is left to its job.
    pub(super) async fn change(
        &self,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament) -> Result<Vec<TournamentNews>, TournamentError>,
    ) -> Result<Tournament> {
        let tx = self.runtime.write().await?;
        self.change_within(tx, id, change).await
    }

    /// The same as the last step of `tx`, which it commits.
    pub(super) async fn change_within(
        &self,
        mut tx: Session,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament) -> Result<Vec<TournamentNews>, TournamentError>,
    ) -> Result<Tournament> {
        tx.hold_tournament(id).await?;
        let before = tx.tournament(id).await?.ok_or(TournamentError::NotFound)?;
        let mut after = before.clone();
        let now = self.runtime.now();
        for news in change(&mut after)? {
            tx.announce_tournament(&after, news, (now, now)).await?;
        }
        tx.save_tournament(&before, &after).await?;
        tx.schedule(after.appointment(now)).await?;
        tx.commit().await?;
        self.runtime.wake_worker();
        Ok(after)
    }
}
