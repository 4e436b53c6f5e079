//! Which tournament a request is about. A tournament can be seen only from its own server.

use super::change::Tournaments;
use crate::{
    host::runtime::{Caller, Result},
    model::{
        Match, MatchId, MessageId, Stamped, Tournament, TournamentError, TournamentId, UserId,
    },
    store::{TournamentTitle, Trophy},
};

impl Tournaments<'_> {
    /// Reads a tournament of any server. It is for the worker, which has no caller.
    pub async fn load(&self, id: TournamentId) -> Result<Option<Tournament>> {
        Ok(self.runtime.read().await?.tournament(id).await?)
    }

    pub async fn poster(&self, id: TournamentId) -> Result<Option<MessageId>> {
        Ok(self.runtime.read().await?.poster(id).await?)
    }

    /// Notes which message is the tournament's poster, so that it can be changed.
    pub async fn keep_poster(&self, id: TournamentId, poster: MessageId) -> Result<()> {
        let mut tx = self.runtime.write().await?;
        tx.set_poster(id, poster).await?;
        Ok(tx.commit().await?)
    }

    pub async fn by_number(&self, caller: &Caller, id: TournamentId) -> Result<Tournament> {
        match self.load(id).await? {
            Some(found) if Some(found.server.id) == caller.server_id() => Ok(found),
            _ => Err(TournamentError::NotFound.into()),
        }
    }

    /// The tournament that a button was made for.
    pub async fn by_button(
        &self,
        caller: &Caller,
        wanted: Stamped<TournamentId>,
    ) -> Result<Tournament> {
        let found = self.by_number(caller, wanted.id).await?;
        if found.stamp != wanted.stamp {
            return Err(TournamentError::NotFound.into());
        }
        Ok(found)
    }

    /// In a game's thread this is that game's tournament. Anywhere else it is the channel's latest.
    pub async fn here(&self, caller: &Caller) -> Result<Tournament> {
        let id = self.number_here(caller).await?;
        self.by_number(caller, id.ok_or(TournamentError::NoneHere)?)
            .await
    }

    /// The newest of the server's tournaments that wait for a new channel.
    pub async fn without_channel(&self, caller: &Caller) -> Result<Option<Tournament>> {
        let Some(server) = caller.server_id() else {
            return Ok(None);
        };
        let found = self
            .runtime
            .read()
            .await?
            .tournament_without_channel(server)
            .await?;
        match found {
            Some(id) => self.load(id).await,
            None => Ok(None),
        }
    }

    async fn number_here(&self, caller: &Caller) -> Result<Option<TournamentId>> {
        let mut db = self.runtime.read().await?;
        let Some(parent) = caller.venue.parent() else {
            return Ok(db.latest_tournament(caller.place.channel).await?);
        };
        let played_here = db.latest_match(caller.place.channel).await?;
        match played_here.and_then(|state| state.event) {
            Some(event) => Ok(Some(event.id)),
            None => Ok(db.latest_tournament(parent).await?),
        }
    }

    /// The titles of the server's tournaments, the newest first.
    pub async fn titles(&self, caller: &Caller) -> Result<Vec<TournamentTitle>> {
        let Some(server) = caller.server_id() else {
            return Ok(Vec::new());
        };
        Ok(self.runtime.read().await?.tournaments_on(server).await?)
    }

    /// The next batch of the tournament's finished games, the oldest first.
    pub async fn games_after(
        &self,
        tournament: &Tournament,
        last: Option<MatchId>,
    ) -> Result<Vec<Match>> {
        let mut db = self.runtime.read().await?;
        Ok(db.tournament_games_after(tournament.id, last).await?)
    }

    /// Those of the person's trophies that the caller may see, the newest first.
    pub async fn trophies(&self, caller: &Caller, user: UserId) -> Result<Vec<Trophy>> {
        let mut db = self.runtime.read().await?;
        let Some(player) = db.player(user, None).await? else {
            return Ok(Vec::new());
        };
        Ok(db.trophies(player.id, caller.viewer()).await?)
    }
}
