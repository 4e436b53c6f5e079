//! What organisers do to a tournament.

use super::{
    Attendance, Cancellation, Fixture, FixtureResult, Format, Phase, Plan, Room, Tournament,
    TournamentError, TournamentNews, error::NewsOrRefusal,
};
use crate::{
    model::{ChannelId, Fingerprint, MatchId, PlayerId, Points, Timestamp, UserId},
    rules::Color,
};

/// A ruling that is confirmed first, logged, and told with the organiser's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrganiserAct {
    /// The player forfeits the rest of their round, and cannot come back. Earlier results stand.
    Remove(UserId),
    /// The same, but also after the end, where it takes their place and their trophy.
    Disqualify(UserId),
    /// Sets what a game counts as, even after the end. Rounds that have been paired since stay.
    Correct(MatchId, FixtureResult),
    Cancel,
}

impl Tournament {
    pub fn start(&mut self) -> NewsOrRefusal {
        self.check_open()?;
        if self.channel_lost_at.is_some() {
            return Err(TournamentError::ChannelLost);
        }
        if self.entrants.len() < Format::FEWEST_PLAYERS {
            return Err(TournamentError::TooFewPlayers(self.entrants.len()));
        }
        if self.is_checking_in() {
            self.leave_out_the_unready()?;
        }
        self.rounds = Some(self.last_round());
        self.phase = Phase::Running;
        self.waits_until = None;
        Ok(Vec::new())
    }

    /// Two are enough to begin with, as the others may only be late.
    fn leave_out_the_unready(&mut self) -> Result<(), TournamentError> {
        let ready = self
            .entrants
            .iter()
            .filter(|entrant| entrant.seen_at.is_some());
        if ready.count() < 2 {
            return Err(TournamentError::TooFewReady);
        }
        for entrant in &mut self.entrants {
            if entrant.seen_at.is_none() {
                entrant.attendance = Attendance::Away;
            }
        }
        Ok(())
    }

    pub fn edit(&mut self, plan: Plan, now: Timestamp) -> NewsOrRefusal {
        self.check_open()?;
        let most = plan.format.most_players();
        if self.entrants.len() > most {
            return Err(TournamentError::Full(most));
        }
        let is_rescheduled = plan.starts_at != self.plan.starts_at;
        let changes_pace = plan.time_control.is_slow() != self.plan.time_control.is_slow();
        self.plan = plan;

        if is_rescheduled {
            self.waits_until = None;
            if let (Some(lineage), Some(start)) = (&mut self.lineage, self.plan.starts_at) {
                lineage.first_start = start;
            }
        }
        if is_rescheduled || changes_pace {
            self.plan_check_in(now);
        }
        Ok(vec![TournamentNews::Edited])
    }

    /// Gives a tournament whose channel was deleted another.
    pub fn move_to(&mut self, channel: ChannelId, room: Room, now: Timestamp) -> NewsOrRefusal {
        self.check_not_over()?;
        self.channel = channel;
        self.room = room;
        self.channel_lost_at = None;
        if self.phase == Phase::Open {
            self.give_notice(now);
        }
        Ok(vec![TournamentNews::Poster])
    }

    /// Changes nothing if it is refused.
    pub fn rule(&mut self, act: OrganiserAct, by: UserId) -> NewsOrRefusal {
        let organiser = self.entrant_of(by).map(|entrant| entrant.player.id);
        let mut next = self.clone();
        let news = match act {
            OrganiserAct::Cancel => {
                self.check_not_over()?;
                return Ok(vec![self.end(Phase::Cancelled(Cancellation::Organiser))]);
            }
            _ if matches!(self.phase, Phase::Cancelled(_)) => return Err(TournamentError::Over),
            OrganiserAct::Remove(user) => {
                self.check_not_over()?;
                let player = next.expel(user, Attendance::Removed, organiser)?;
                TournamentNews::Removed(player)
            }
            OrganiserAct::Disqualify(user) => {
                let player = next.expel(user, Attendance::Disqualified, organiser)?;
                TournamentNews::Disqualified(player)
            }
            OrganiserAct::Correct(game, result) => {
                next.correct(game, result, organiser)?;
                TournamentNews::Corrected(game)
            }
        };
        let moves_up = organiser.is_some_and(|organiser| {
            self.phase != Phase::Open
                && next.places_ahead_of(organiser) < self.places_ahead_of(organiser)
        });
        let mut harmed = self.harmed_by(act).into_iter();
        if moves_up || harmed.any(|player| self.is_rival_of(by, player)) {
            return Err(TournamentError::RaisesOwnPlace);
        }

        *self = next;
        Ok(match self.phase {
            Phase::Open | Phase::Running => vec![news],
            Phase::Finished(_) | Phase::Cancelled(_) => {
                self.award_trophies();
                vec![news, TournamentNews::Ended]
            }
        })
    }

    /// A ban disqualifies. A moderator must be able to ban their own rival too, but that only
    /// leaves the rival out of later rounds.
    pub fn note_ban(&mut self, user: UserId, by: UserId) -> Vec<TournamentNews> {
        let player = match self.entrant_of(user) {
            Some(entrant) if !entrant.is_expelled() && !self.is_over() => entrant.player.id,
            _ => return Vec::new(),
        };
        if self.phase == Phase::Open || self.is_rival_of(by, player) {
            self.set_attendance(user, Attendance::Away);
            return Vec::new();
        }
        self.forfeit_round(player);
        self.set_attendance(user, Attendance::Disqualified);
        vec![TournamentNews::Disqualified(player)]
    }

    /// Those who lose points by the act, or the chance of them.
    fn harmed_by(&self, act: OrganiserAct) -> Vec<PlayerId> {
        let mut harmed = Vec::new();
        match act {
            OrganiserAct::Remove(user) | OrganiserAct::Disqualify(user) => {
                harmed.extend(self.entrant_of(user).map(|entrant| entrant.player.id));
            }
            OrganiserAct::Correct(game, new) => {
                for fixture in self
                    .fixtures
                    .iter()
                    .filter(|fixture| fixture.game == Some(game))
                {
                    for color in Color::ALL {
                        let before = fixture.result.map_or(Points::WIN, |old| old.points(color));
                        if new.points(color) < before {
                            harmed.push(fixture.players[color]);
                        }
                    }
                }
            }
            OrganiserAct::Cancel => {}
        }
        harmed
    }

    /// The player's rank, and after the end also how many share it. Before that, nearly everyone
    /// is level with someone.
    fn places_ahead_of(&self, player: PlayerId) -> (usize, usize) {
        let table = self.standings();
        let own = table
            .iter()
            .find(|placing| placing.entrant.player.id == player);
        let rank = own.map_or(usize::MAX, |placing| placing.rank);
        let level = table.iter().filter(|placing| placing.rank == rank);
        (rank, if self.is_over() { level.count() } else { 0 })
    }

    fn expel(
        &mut self,
        user: UserId,
        attendance: Attendance,
        organiser: Option<PlayerId>,
    ) -> Result<PlayerId, TournamentError> {
        let player = match self.entrant_of(user) {
            Some(entrant) if !entrant.is_expelled() => entrant.player.id,
            _ => return Err(TournamentError::NoSuchEntrant),
        };
        let is_against_organiser = |fixture: &Fixture| {
            let opponent = fixture
                .color_of(player)
                .map(|color| fixture.players[!color]);
            fixture.result.is_none() && opponent.is_some() && opponent == organiser
        };
        if self.fixtures.iter().any(is_against_organiser) {
            return Err(TournamentError::InOwnFavour);
        }
        self.forfeit_round(player);
        self.set_attendance(user, attendance);
        if !self.is_over() {
            self.barred.push(Fingerprint::of(user));
        }
        Ok(player)
    }

    fn forfeit_round(&mut self, player: PlayerId) {
        for fixture in &mut self.fixtures {
            if fixture.result.is_none()
                && let Some(color) = fixture.color_of(player)
            {
                fixture.result = Some(FixtureResult::WonByForfeit(!color));
            }
        }
    }

    fn correct(
        &mut self,
        game: MatchId,
        result: FixtureResult,
        organiser: Option<PlayerId>,
    ) -> Result<(), TournamentError> {
        let fixture = self
            .fixtures
            .iter_mut()
            .find(|fixture| fixture.game == Some(game))
            .ok_or(TournamentError::NoSuchFixture)?;
        if let Some(organiser) = organiser
            && let Some(own_color) = fixture.color_of(organiser)
            && favours(own_color, fixture.result, result)
        {
            return Err(TournamentError::InOwnFavour);
        }
        fixture.result = Some(result);
        Ok(())
    }

    fn check_open(&self) -> Result<(), TournamentError> {
        self.check_not_over()?;
        if self.phase == Phase::Open {
            Ok(())
        } else {
            Err(TournamentError::AlreadyStarted)
        }
    }
}

/// Whether changing a game's result from `old` to `new` helps the player of `color`.
fn favours(color: Color, old: Option<FixtureResult>, new: FixtureResult) -> bool {
    match old {
        Some(old) => {
            new.points(color) > old.points(color) || new.points(!color) < old.points(!color)
        }
        // Ending one's own live game in any way might avoid a rated loss.
        None => true,
    }
}
