//! The one way in which a tournament is created, and the one in which a person changes it.

use crate::{
    host::runtime::{Result, Runtime},
    model::{Timestamp, Tournament, TournamentError, TournamentId, TournamentNews},
    store::{OutboxEntry, Session},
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
        let news = change(&mut after)?;
        tx.change_tournament(&before, &after, news, now).await?;
        tx.commit().await?;
        self.runtime.wake_worker();
        Ok(after)
    }
}

/// Stores a new tournament, with its job. Returns its poster, which the worker may send from
/// `lease_until` on.
pub async fn open_entries(
    tx: &mut Session,
    mut new: Tournament,
    lease_until: Timestamp,
) -> Result<OutboxEntry> {
    new.id = tx.insert_tournament(&new).await?;
    tx.schedule(new.appointment(new.next_alarm().unwrap_or(new.created_at)))
        .await?;
    let times = (new.created_at, lease_until);
    Ok(tx
        .announce_tournament(&new, TournamentNews::Poster, times)
        .await?)
}
