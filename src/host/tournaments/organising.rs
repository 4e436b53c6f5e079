//! What organisers do. An organiser is anyone with Manage Events or Manage Messages.

use super::{
    change::{Tournaments, open_entries},
    moving::rehouse_games,
};
use crate::{
    host::{
        matches::check_channel,
        moderation::write_to_log,
        runtime::{Caller, Delivery, Refusal, Result, Work},
    },
    model::{
        LEASE, MatchId, OrganiserAct, Plan, Room, RuledEvent, Ruling, RulingId, Sanction,
        Tournament, TournamentError, TournamentNews,
    },
    rules::Color,
    store::{Lock, Session},
};

/// News goes out within moments of its ruling, so that is among the latest.
const RULINGS_SEARCHED: i64 = 50;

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
        tournament.plan_check_in(now);
        let entry = open_entries(&mut tx, tournament, now + LEASE).await?;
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

    /// The tournament that a game of the caller's server belongs to.
    pub async fn of_game(&self, caller: &Caller, game: MatchId) -> Result<Tournament> {
        let found = self.runtime.read().await?.find_match(game).await?;
        let event = found
            .filter(|state| state.server == caller.server_id())
            .and_then(|state| state.event)
            .ok_or(TournamentError::NoSuchFixture)?;
        self.by_number(caller, event.id).await
    }

    /// Carries the act out and logs it. A game's record and its ratings stay as they are.
    pub async fn rule(
        &self,
        caller: &Caller,
        seen: &Tournament,
        act: OrganiserAct,
    ) -> Result<Tournament> {
        let (sanction, user) = match act {
            OrganiserAct::Remove(user) => (Sanction::Remove, Some(user)),
            OrganiserAct::Disqualify(user) => (Sanction::Disqualify, Some(user)),
            OrganiserAct::Correct(..) => (Sanction::Result, None),
            OrganiserAct::Cancel => (Sanction::Cancel, None),
        };
        let (mut tx, mut ruling) = self.begin_ruling(caller, seen, sanction).await?;
        let entrant = user.and_then(|user| seen.entrant_of(user));
        ruling.player = entrant.map(|entrant| entrant.player.clone());
        if let (OrganiserAct::Correct(game, result), Some(event)) = (act, &mut ruling.event) {
            ruling.game = Some(game);
            event.score = Some(Color::ALL.map(|color| result.points(color)));
        }
        write_to_log(&mut tx, seen.server.id, &ruling).await?;
        self.change_within(tx, seen.id, |tournament| {
            tournament.rule(act, caller.user())
        })
        .await
    }

    /// Gives the tournament a new `plan`, moves it to the caller's channel if it is given a `room`
    /// there, or does both.
    pub async fn edit(
        &self,
        caller: &Caller,
        seen: &Tournament,
        plan: Option<Plan>,
        room: Option<Room>,
    ) -> Result<Tournament> {
        if room.is_some() {
            check_channel(&caller.showing(caller.server.clone(), None))?;
        }
        let (mut tx, ruling) = self.begin_ruling(caller, seen, Sanction::Edit).await?;
        write_to_log(&mut tx, seen.server.id, &ruling).await?;

        let now = self.runtime.now();
        let change = |tournament: &mut Tournament| {
            let news = match plan {
                Some(plan) => tournament.edit(plan, now)?,
                None => Vec::new(),
            };
            match room {
                // The new poster tells all that has changed.
                Some(room) if tournament.channel_lost_at.is_some() => {
                    tournament.move_to(caller.place.channel, room, now)
                }
                _ => Ok(news),
            }
        };
        let edited = self.change_within(tx, seen.id, change).await?;
        if room == Some(Room::Threads) {
            rehouse_games(self.runtime, &edited).await?;
        }
        Ok(edited)
    }

    /// Refuses a caller who is no organiser. Returns a transaction that holds their lock.
    async fn begin_ruling(
        &self,
        caller: &Caller,
        seen: &Tournament,
        sanction: Sanction,
    ) -> Result<(Session, Ruling)> {
        caller.check_organiser()?;
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        let organiser = tx.enroll(&caller.identity, Some(seen.server.id)).await?;
        let event = RuledEvent {
            id: seen.id,
            name: seen.plan.name.clone(),
            score: None,
        };
        let ruling = Ruling {
            event: Some(event),
            ..Ruling::new(organiser, sanction, self.runtime.now())
        };
        Ok((tx, ruling))
    }

    /// The act that the news tells of, from the server's log.
    pub async fn ruling_behind(
        &self,
        tournament: &Tournament,
        news: TournamentNews,
    ) -> Result<Option<Ruling>> {
        let (sanction, player, game) = match news {
            TournamentNews::Removed(player) => (Sanction::Remove, Some(player), None),
            TournamentNews::Disqualified(player) => (Sanction::Disqualify, Some(player), None),
            TournamentNews::Corrected(game) => (Sanction::Result, None, Some(game)),
            TournamentNews::Edited => (Sanction::Edit, None, None),
            TournamentNews::Ended => (Sanction::Cancel, None, None),
            _ => return Ok(None),
        };
        let mut db = self.runtime.read().await?;
        let latest = db
            .rulings(tournament.server.id, RulingId(i64::MAX), RULINGS_SEARCHED)
            .await?;
        Ok(latest.into_iter().find(|ruling| {
            ruling.sanction == sanction
                && ruling.event.as_ref().map(|event| event.id) == Some(tournament.id)
                && ruling.player.as_ref().map(|player| player.id) == player
                && ruling.game == game
        }))
    }
}
