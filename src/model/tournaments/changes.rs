//! What players and organisers do to a tournament.

use super::{
    Attendance, Cancellation, Entrant, FixtureResult, Format, Phase, Tournament, TournamentNews,
};
use crate::model::{Fingerprint, MatchId, Player, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentError {
    OrganisersOnly,
    /// The bot is no member of the server, and so cannot post by itself.
    BotAbsent,
    TooManyAtOnce,
    NoneHere,
    NotFound,
    Over,
    AlreadyStarted,
    /// With how many there are.
    TooFewPlayers(usize),
    /// With how many it holds.
    Full(usize),
    EntriesClosed,
    AlreadyIn,
    Barred,
    NotIn,
    NoSuchEntrant,
    NoSuchFixture,
    InOwnFavour,
}

/// What is to be told of a change, or why there is none.
type Changed = Result<Vec<TournamentNews>, TournamentError>;

impl Tournament {
    /// Whoever comes late, or comes back, scores nothing for the rounds that they missed.
    pub fn join(&mut self, player: Player) -> Changed {
        self.check_not_over()?;
        if player
            .user()
            .is_some_and(|user| self.barred.contains(&Fingerprint::of(user)))
        {
            return Err(TournamentError::Barred);
        }
        let (takes_newcomers, most) = (self.takes_newcomers(), self.plan.format.most_players());
        let is_full = self.entrants.len() >= most;
        match self
            .entrants
            .iter_mut()
            .find(|entrant| entrant.player.id == player.id)
        {
            Some(entrant) if entrant.attendance == Attendance::Present => {
                return Err(TournamentError::AlreadyIn);
            }
            Some(entrant) => entrant.attendance = Attendance::Present,
            None if !takes_newcomers => return Err(TournamentError::EntriesClosed),
            None if is_full => return Err(TournamentError::Full(most)),
            None => self.entrants.push(Entrant {
                player,
                rating: 0,
                attendance: Attendance::Present,
                trophy: None,
            }),
        }
        Ok(Vec::new())
    }

    /// A game that has begun goes on.
    pub fn withdraw(&mut self, user: UserId) -> Changed {
        self.check_not_over()?;
        self.entrant_of(user)
            .filter(|entrant| entrant.is_present())
            .ok_or(TournamentError::NotIn)?;
        self.set_attendance(user, Attendance::Away);
        Ok(Vec::new())
    }

    /// For good. They forfeit what is left of their round, and their earlier results stand.
    pub fn remove(&mut self, user: UserId, by: UserId) -> Changed {
        self.check_not_over()?;
        let entrant = self
            .entrant_of(user)
            .filter(|entrant| entrant.attendance != Attendance::Removed);
        let player = entrant.ok_or(TournamentError::NoSuchEntrant)?.player.id;
        let organiser = self.entrant_of(by).map(|entrant| entrant.player.id);
        for fixture in self
            .fixtures
            .iter_mut()
            .filter(|fixture| fixture.result.is_none())
        {
            match fixture.color_of(player) {
                Some(color) if Some(fixture.players[!color]) == organiser => {
                    return Err(TournamentError::InOwnFavour);
                }
                Some(color) => fixture.result = Some(FixtureResult::WonByForfeit(!color)),
                None => {}
            }
        }
        self.set_attendance(user, Attendance::Removed);
        self.barred.push(Fingerprint::of(user));
        Ok((self.phase == Phase::Running)
            .then_some(TournamentNews::Removed(player))
            .into_iter()
            .collect())
    }

    /// Sets what a game counts as here, even after the end. Rounds that were paired since stay as they are.
    pub fn correct(&mut self, game: MatchId, result: FixtureResult, by: UserId) -> Changed {
        if matches!(self.phase, Phase::Cancelled(_)) {
            return Err(TournamentError::Over);
        }
        let organiser = self.entrant_of(by).map(|entrant| entrant.player.id);
        let fixture = self
            .fixtures
            .iter_mut()
            .find(|fixture| fixture.game == Some(game));
        let fixture = fixture.ok_or(TournamentError::NoSuchFixture)?;
        // Ending one's own live game in any way might save it from a rated loss.
        if let Some(own) = organiser.and_then(|organiser| fixture.color_of(organiser))
            && fixture.result.is_none_or(|old| {
                result.points(own) > old.points(own) || result.points(!own) < old.points(!own)
            })
        {
            return Err(TournamentError::InOwnFavour);
        }
        fixture.result = Some(result);
        let mut news = vec![TournamentNews::Corrected(game)];
        if self.is_over() {
            self.award_trophies();
            news.push(TournamentNews::Ended);
        }
        Ok(news)
    }

    pub fn start(&mut self) -> Changed {
        self.check_not_over()?;
        if self.phase != Phase::Open {
            return Err(TournamentError::AlreadyStarted);
        }
        if self.entrants.len() < Format::FEWEST_PLAYERS {
            return Err(TournamentError::TooFewPlayers(self.entrants.len()));
        }
        (self.phase, self.plan.rounds) = (Phase::Running, Some(self.last_round()));
        Ok(Vec::new())
    }

    pub fn cancel(&mut self, cause: Cancellation) -> Changed {
        self.check_not_over()?;
        Ok(vec![self.end(Phase::Cancelled(cause))])
    }

    pub const fn check_not_over(&self) -> Result<(), TournamentError> {
        if self.is_over() {
            Err(TournamentError::Over)
        } else {
            Ok(())
        }
    }

    pub(super) fn end(&mut self, phase: Phase) -> TournamentNews {
        (self.phase, self.barred) = (phase, Vec::new());
        if matches!(phase, Phase::Finished(_)) {
            self.award_trophies();
        }
        TournamentNews::Ended
    }

    /// Whoever leaves before the start leaves no trace.
    fn set_attendance(&mut self, user: UserId, attendance: Attendance) {
        let is_open = self.phase == Phase::Open;
        self.entrants.retain_mut(|entrant| {
            let is_them = entrant.player.user() == Some(user);
            if is_them {
                entrant.attendance = attendance;
            }
            !(is_them && is_open)
        });
    }

    fn award_trophies(&mut self) {
        let podium: Vec<_> = self
            .podium()
            .iter()
            .map(|placing| (placing.entrant.player.id, placing.rank))
            .collect();
        for entrant in &mut self.entrants {
            let place = podium
                .iter()
                .find(|&&(player, _)| player == entrant.player.id)
                .map(|&(_, rank)| rank);
            entrant.trophy = place.filter(|_| entrant.player.identity.is_some());
        }
    }
}
