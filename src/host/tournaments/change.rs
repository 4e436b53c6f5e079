//! The one way in which a person changes a tournament.

use crate::{
    host::{Result, runtime::Shared},
    model::{Tournament, TournamentError, TournamentId, TournamentNews},
    store::Session,
};

pub struct Tournaments<'a>(pub(in crate::host) &'a Shared);

impl Tournaments<'_> {
    /// Applies `change` to the tournament as it stands, and commits `tx`. Whatever follows is left to its job.
    pub(super) async fn change(
        &self,
        mut tx: Session,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament) -> Result<Vec<TournamentNews>, TournamentError>,
    ) -> Result<Tournament> {
        tx.hold_tournament(id).await?;
        let before = tx.tournament(id).await?.ok_or(TournamentError::NotFound)?;
        let (mut after, now) = (before.clone(), self.0.now());
        for news in change(&mut after)? {
            tx.announce_tournament(&after, news, (now, now)).await?;
        }
        tx.save_tournament(&before, &after).await?;
        tx.schedule(after.appointment(now)).await?;
        tx.commit().await?;
        self.0.work_waiting.notify_one();
        Ok(after)
    }
}
