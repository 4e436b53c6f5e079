//! What those with Manage Events or Manage Messages do.

use super::change::Tournaments;
use crate::{
    host::{Caller, Delivery, Failure, Refusal, Result, runtime::Work},
    model::{
        Cancellation, ChannelId, FixtureResult, LEASE, MatchId, Plan, Room, ServerId, Tournament,
        TournamentError, TournamentNews, UserId,
    },
    store::{Lock, Session},
};

impl Caller {
    pub const fn check_organiser(&self) -> Result<(), TournamentError> {
        if self.rights.manages_events || self.rights.manages_messages {
            Ok(())
        } else {
            Err(TournamentError::OrganisersOnly)
        }
    }
}

impl Tournaments<'_> {
    /// Returns its poster, which is still to be sent.
    pub async fn create(&self, caller: &Caller, plan: Plan, room: Room) -> Result<Delivery> {
        let guild = caller.place.guild.ok_or(Refusal::NeedsServer)?;
        caller.check_organiser()?;
        caller.check_allowed_channel()?;
        if !self.0.joined.lock().contains(&guild) {
            return Err(TournamentError::BotAbsent.into());
        }
        let (mut tx, now) = (self.0.begin([Lock::Server(guild)]).await?, self.0.now());
        let server = self
            .0
            .enroll_server(&mut tx, Some(guild))
            .await?
            .ok_or(Refusal::NeedsServer)?;
        if tx.tournaments_under_way(server.id).await?.len() >= Tournament::MOST_AT_ONCE {
            return Err(TournamentError::TooManyAtOnce.into());
        }
        let mut new = Tournament::new(
            plan,
            server,
            (caller.place.channel, room),
            caller.language(),
            now,
        );
        new.id = tx.insert_tournament(&new).await?;
        tx.schedule(new.appointment(new.closes_at())).await?;
        let entry = tx
            .announce_tournament(&new, TournamentNews::Poster, (now, now + LEASE))
            .await?;
        let reservation = self.0.reservations.reserve(Work::Message(entry.id));
        tx.commit().await?;
        Ok(Delivery {
            entry,
            state: None,
            reservation,
        })
    }

    pub async fn start(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        self.change(self.as_organiser(caller).await?, seen.id, Tournament::start)
            .await
    }

    pub async fn cancel(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        self.change(self.as_organiser(caller).await?, seen.id, |it| {
            it.cancel(Cancellation::Organiser)
        })
        .await
    }

    pub async fn remove(
        &self,
        caller: &Caller,
        seen: &Tournament,
        user: UserId,
    ) -> Result<Tournament> {
        self.change(self.as_organiser(caller).await?, seen.id, |it| {
            it.remove(user, caller.user())
        })
        .await
    }

    /// The game's record and its ratings stay as they are.
    pub async fn correct(
        &self,
        caller: &Caller,
        game: MatchId,
        result: FixtureResult,
    ) -> Result<Tournament> {
        caller.check_organiser()?;
        let state = self.0.store.read().await?.find_match(game).await?;
        let event = state
            .filter(|state| state.server == caller.server_id())
            .and_then(|state| state.event);
        let id = event.ok_or(TournamentError::NoSuchFixture)?.id;
        self.change(self.0.begin([]).await?, id, |it| {
            it.correct(game, result, caller.user())
        })
        .await
    }

    async fn as_organiser(&self, caller: &Caller) -> Result<Session> {
        caller.check_organiser()?;
        self.0.begin([]).await
    }

    /// No more rounds can be played under it.
    pub(in crate::host) async fn channel_deleted(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> Result<()> {
        let under_way = self
            .0
            .store
            .read()
            .await?
            .tournaments_under_way(server)
            .await?;
        for (id, _) in under_way.into_iter().filter(|&(_, own)| own == channel) {
            match self
                .change(self.0.begin([]).await?, id, |it| {
                    it.cancel(Cancellation::ChannelDeleted)
                })
                .await
            {
                Ok(_) | Err(Failure::Refused(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(())
    }
}
