//! What organisers do. An organiser is anyone with Manage Events or Manage Messages.

use super::change::Tournaments;
use crate::{
    host::{
        matches::check_channel,
        runtime::{Caller, Delivery, Failure, Refusal, Result, Runtime, Work},
    },
    model::{
        Cancellation, ChannelId, FixtureResult, LEASE, MatchId, Plan, Room, ServerId, Tournament,
        TournamentError, TournamentNews, UserId,
    },
    store::Lock,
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
    /// Returns the new tournament's poster, which is still to be sent.
    pub async fn create(&self, caller: &Caller, plan: Plan, room: Room) -> Result<Delivery> {
        let runtime = self.runtime;
        let guild = caller.place.guild.ok_or(Refusal::NeedsServer)?;
        caller.check_organiser()?;
        check_channel(&caller.showing(caller.server.clone(), None))?;
        if !runtime.is_member_of(guild) {
            return Err(TournamentError::BotAbsent.into());
        }

        let mut tx = runtime.begin([Lock::Server(guild)]).await?;
        let now = runtime.now();
        let server = runtime.enroll_server(&mut tx, guild).await?;
        if tx.tournaments_under_way(server.id).await?.len() >= Tournament::MOST_AT_ONCE {
            return Err(TournamentError::TooManyAtOnce.into());
        }
        let mut tournament = Tournament::new(
            plan,
            server,
            (caller.place.channel, room),
            caller.language(),
            now,
        );
        tournament.id = tx.insert_tournament(&tournament).await?;
        tx.schedule(tournament.appointment(tournament.closes_at()))
            .await?;

        let entry = tx
            .announce_tournament(&tournament, TournamentNews::Poster, (now, now + LEASE))
            .await?;
        let reservation = runtime.reservations.reserve(Work::Message(entry.id));
        tx.commit().await?;
        Ok(Delivery {
            entry,
            state: None,
            reservation,
        })
    }

    pub async fn start(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        caller.check_organiser()?;
        self.change(seen.id, Tournament::start).await
    }

    pub async fn cancel(&self, caller: &Caller, seen: &Tournament) -> Result<Tournament> {
        caller.check_organiser()?;
        self.change(seen.id, |tournament| {
            tournament.cancel(Cancellation::Organiser)
        })
        .await
    }

    pub async fn remove(
        &self,
        caller: &Caller,
        seen: &Tournament,
        user: UserId,
    ) -> Result<Tournament> {
        caller.check_organiser()?;
        self.change(seen.id, |tournament| tournament.remove(user, caller.user()))
            .await
    }

    /// Changes what a game scores in its tournament. The game's record and its ratings stay as they
    /// are.
    pub async fn correct(
        &self,
        caller: &Caller,
        game: MatchId,
        result: FixtureResult,
    ) -> Result<Tournament> {
        caller.check_organiser()?;
        let found = self.runtime.read().await?.find_match(game).await?;
        let event = found
            .filter(|state| state.server == caller.server_id())
            .and_then(|state| state.event)
            .ok_or(TournamentError::NoSuchFixture)?;
        self.change(event.id, |tournament| {
            tournament.correct(game, result, caller.user())
        })
        .await
    }
}

/// Cancels the tournaments of a channel that has been deleted, as no more rounds can be played
/// there.
pub async fn cancel_tournaments_in(
    runtime: &Runtime,
    server: ServerId,
    deleted: ChannelId,
) -> Result<()> {
    let under_way = runtime.read().await?.tournaments_under_way(server).await?;
    let tournaments = Tournaments { runtime };
    for (id, channel) in under_way {
        if channel != deleted {
            continue;
        }
        let cancel = |tournament: &mut Tournament| tournament.cancel(Cancellation::ChannelDeleted);
        match tournaments.change(id, cancel).await {
            // A refusal means that the tournament has ended meanwhile.
            Ok(_) | Err(Failure::Refused(_)) => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(())
}
