//! What players and organisers do to a tournament.

use std::collections::HashMap;

use super::{
    Attendance, Cancellation, Entrant, FixtureResult, Format, Phase, Tournament, TournamentNews,
};
use crate::{
    model::{Fingerprint, MatchId, Player, UserId},
    rules::Color,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentError {
    OrganisersOnly,
    /// The bot is not a member of the server, and so cannot post by itself.
    BotAbsent,
    TooManyAtOnce,
    NoneHere,
    NotFound,
    Over,
    AlreadyStarted,
    /// Only this many have joined.
    TooFewPlayers(usize),
    /// The tournament holds at most this many.
    Full(usize),
    EntriesClosed,
    AlreadyIn,
    Barred,
    NotIn,
    NoSuchEntrant,
    NoSuchFixture,
    /// An organiser who plays may not make a ruling that helps themselves.
    InOwnFavour,
}

/// What to announce about a change, or why it was refused.
type NewsOrRefusal = Result<Vec<TournamentNews>, TournamentError>;

impl Tournament {
    /// Whoever comes late, or comes back, scores nothing for the rounds that they missed.
    pub fn join(&mut self, player: Player) -> NewsOrRefusal {
        self.check_not_over()?;
        if let Some(user) = player.user()
            && self.barred.contains(&Fingerprint::of(user))
        {
            return Err(TournamentError::Barred);
        }

        let returning = self
            .entrants
            .iter_mut()
            .find(|entrant| entrant.player.id == player.id);
        if let Some(entrant) = returning {
            if entrant.attendance == Attendance::Present {
                return Err(TournamentError::AlreadyIn);
            }
            entrant.attendance = Attendance::Present;
            return Ok(Vec::new());
        }

        if !self.takes_newcomers() {
            return Err(TournamentError::EntriesClosed);
        }
        let most = self.plan.format.most_players();
        if self.entrants.len() >= most {
            return Err(TournamentError::Full(most));
        }

        self.entrants.push(Entrant {
            player,
            rating: 0,
            attendance: Attendance::Present,
            trophy: None,
        });
        Ok(Vec::new())
    }

    /// Leaves the player out of later rounds. A game that has begun goes on.
    pub fn withdraw(&mut self, user: UserId) -> NewsOrRefusal {
        self.check_not_over()?;
        if !self.entrant_of(user).is_some_and(Entrant::is_present) {
            return Err(TournamentError::NotIn);
        }
        self.set_attendance(user, Attendance::Away);
        Ok(Vec::new())
    }

    /// Removes a player for good. They forfeit the rest of their round, and earlier results stand.
    pub fn remove(&mut self, user: UserId, by: UserId) -> NewsOrRefusal {
        self.check_not_over()?;
        let player = match self.entrant_of(user) {
            Some(entrant) if entrant.attendance != Attendance::Removed => entrant.player.id,
            _ => return Err(TournamentError::NoSuchEntrant),
        };
        let organiser = self.entrant_of(by).map(|entrant| entrant.player.id);

        for fixture in &mut self.fixtures {
            if fixture.result.is_none()
                && let Some(color) = fixture.color_of(player)
            {
                if Some(fixture.players[!color]) == organiser {
                    return Err(TournamentError::InOwnFavour);
                }
                fixture.result = Some(FixtureResult::WonByForfeit(!color));
            }
        }
        self.set_attendance(user, Attendance::Removed);
        self.barred.push(Fingerprint::of(user));

        if self.phase == Phase::Running {
            Ok(vec![TournamentNews::Removed(player)])
        } else {
            Ok(Vec::new())
        }
    }

    /// Sets what a game counts as in the tournament, even after the end. Rounds that have been
    /// paired since stay as they are.
    pub fn correct(&mut self, game: MatchId, result: FixtureResult, by: UserId) -> NewsOrRefusal {
        if matches!(self.phase, Phase::Cancelled(_)) {
            return Err(TournamentError::Over);
        }
        let organiser = self.entrant_of(by).map(|entrant| entrant.player.id);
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

        let mut news = vec![TournamentNews::Corrected(game)];
        if self.is_over() {
            self.award_trophies();
            news.push(TournamentNews::Ended);
        }
        Ok(news)
    }

    pub fn start(&mut self) -> NewsOrRefusal {
        self.check_not_over()?;
        if self.phase != Phase::Open {
            return Err(TournamentError::AlreadyStarted);
        }
        if self.entrants.len() < Format::FEWEST_PLAYERS {
            return Err(TournamentError::TooFewPlayers(self.entrants.len()));
        }

        self.plan.rounds = Some(self.last_round());
        self.phase = Phase::Running;
        Ok(Vec::new())
    }

    pub fn cancel(&mut self, cause: Cancellation) -> NewsOrRefusal {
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
        self.phase = phase;
        self.barred.clear();
        if matches!(phase, Phase::Finished(_)) {
            self.award_trophies();
        }
        TournamentNews::Ended
    }

    /// Before the start, a player who leaves is dropped from the list instead.
    fn set_attendance(&mut self, user: UserId, attendance: Attendance) {
        if self.phase == Phase::Open {
            self.entrants
                .retain(|entrant| entrant.player.user() != Some(user));
            return;
        }

        for entrant in &mut self.entrants {
            if entrant.player.user() == Some(user) {
                entrant.attendance = attendance;
            }
        }
    }

    fn award_trophies(&mut self) {
        let places: HashMap<_, _> = self
            .podium()
            .iter()
            .map(|placing| (placing.entrant.player.id, placing.rank))
            .collect();

        for entrant in &mut self.entrants {
            let is_erased = entrant.player.identity.is_none();
            entrant.trophy = if is_erased {
                None
            } else {
                places.get(&entrant.player.id).copied()
            };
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
