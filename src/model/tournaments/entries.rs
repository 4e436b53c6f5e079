//! How players join a tournament, turn up and leave.

use super::{
    Attendance, CheckIn, Entrant, Phase, Tournament, TournamentError, error::NewsOrRefusal,
};
use crate::model::{Fingerprint, Player, Timestamp, UserId};

impl Tournament {
    /// Whoever comes late, or comes back, scores nothing for the rounds that they missed.
    pub fn join(&mut self, player: Player, now: Timestamp) -> NewsOrRefusal {
        self.check_not_over()?;
        if let Some(user) = player.user()
            && self.barred.contains(&Fingerprint::of(user))
        {
            return Err(TournamentError::Barred);
        }

        let seen_at = self.takes_attendance().then_some(now);
        let is_checking_in = self.is_checking_in();
        if let Some(entrant) = self.entrant_mut(player.id) {
            if entrant.attendance == Attendance::Present && !is_checking_in {
                return Err(TournamentError::AlreadyIn);
            }
            entrant.attendance = Attendance::Present;
            entrant.seen_at = seen_at;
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
            seen_at,
            trophy: None,
        });
        Ok(Vec::new())
    }

    /// What **Ready** does. Someone who was left out is back in, unless they only claim a point.
    pub fn get_ready(&mut self, player: Player, now: Timestamp) -> NewsOrRefusal {
        self.check_not_over()?;
        let is_in = self.entrant(player.id).is_some_and(Entrant::is_present);
        match player.user() {
            Some(user) if is_in || self.awaits_claim_by(player.id) => self.note_seen(user, now),
            _ => self.join(player, now),
        }
    }

    /// Notes that the player is there, and changes nothing else.
    pub fn note_seen(&mut self, user: UserId, now: Timestamp) -> NewsOrRefusal {
        let player = self
            .entrant_of(user)
            .ok_or(TournamentError::NotIn)?
            .player
            .id;
        if self.takes_attendance()
            && let Some(entrant) = self.entrant_mut(player)
        {
            entrant.seen_at = Some(now);
        }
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

    /// Whether it has asked its players to press **Ready** before the start.
    pub fn is_checking_in(&self) -> bool {
        self.phase == Phase::Open && matches!(self.check_in, Some(CheckIn::Called(_)))
    }

    fn takes_attendance(&self) -> bool {
        self.phase == Phase::Running || self.is_checking_in()
    }

    /// Before the start, a player who leaves is dropped from the list instead.
    pub(super) fn set_attendance(&mut self, user: UserId, attendance: Attendance) {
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
}
