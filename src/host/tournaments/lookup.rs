//! Which tournament a request is about. One can be seen from its own server alone.

use super::change::Tournaments;
use crate::{
    host::{Caller, Result},
    model::{Match, MatchId, Stamped, Tournament, TournamentError, TournamentId, UserId},
    store::{TournamentTitle, Trophy},
};

impl Tournaments<'_> {
    /// For the outbox, which has no caller.
    pub async fn load(&self, id: TournamentId) -> Result<Option<Tournament>> {
        Ok(self.0.store.read().await?.tournament(id).await?)
    }

    pub async fn by_number(&self, caller: &Caller, id: TournamentId) -> Result<Tournament> {
        let found = self
            .load(id)
            .await?
            .filter(|found| Some(found.server.id) == caller.server_id());
        Ok(found.ok_or(TournamentError::NotFound)?)
    }

    /// The one that a button was made for.
    pub async fn by_button(
        &self,
        caller: &Caller,
        wanted: Stamped<TournamentId>,
    ) -> Result<Tournament> {
        let found = Some(self.by_number(caller, wanted.id).await?)
            .filter(|found| found.stamp == wanted.stamp);
        Ok(found.ok_or(TournamentError::NotFound)?)
    }

    /// In a game's thread, that game's. Anywhere else, the channel's latest.
    pub async fn here(&self, caller: &Caller) -> Result<Tournament> {
        let mut db = self.0.store.read().await?;
        let played_here = match caller.venue.parent() {
            Some(_) => db
                .latest_match(caller.place.channel)
                .await?
                .and_then(|state| state.event),
            None => None,
        };
        let id = match played_here {
            Some(event) => Some(event.id),
            None => {
                db.latest_tournament(caller.venue.parent().unwrap_or(caller.place.channel))
                    .await?
            }
        };
        drop(db);
        self.by_number(caller, id.ok_or(TournamentError::NoneHere)?)
            .await
    }

    /// The server's, the newest first.
    pub async fn headings(&self, caller: &Caller) -> Result<Vec<TournamentTitle>> {
        let Some(server) = caller.server_id() else {
            return Ok(Vec::new());
        };
        Ok(self.0.store.read().await?.tournaments_on(server).await?)
    }

    /// The next batch of its finished games, oldest first.
    pub async fn games_after(
        &self,
        tournament: &Tournament,
        last: Option<MatchId>,
    ) -> Result<Vec<Match>> {
        Ok(self
            .0
            .store
            .read()
            .await?
            .tournament_games_after(tournament.id, last)
            .await?)
    }

    /// Those of the person's that the caller may see, the newest first.
    pub async fn trophies(&self, caller: &Caller, user: UserId) -> Result<Vec<Trophy>> {
        let mut db = self.0.store.read().await?;
        let Some(player) = db.player(user, None).await? else {
            return Ok(Vec::new());
        };
        Ok(db.trophies(player.id, caller.viewer()).await?)
    }
}
