//! The times for which a tournament waits: for **Ready** before the start, for a point to be
//! claimed, between rounds, and for a new channel.

use std::time::Duration;

use super::{Attendance, CheckIn, Fixture, Phase, Tournament, TournamentNews};
use crate::model::{EventLabel, PlayerId, Round, Timestamp};

/// Players are called this long before the start, or half way there if that is later.
const LONGEST_CHECK_IN: Duration = Duration::from_mins(10);
/// Players who were called have this long after the bot can hear them again.
const TIME_AFTER_OUTAGE: Duration = Duration::from_mins(2);
/// The time to claim a point starts again after an outage. It is then less than a day, so that a bot
/// which restarts every night does not wait for ever.
const LONGEST_CLAIM_AFTER_OUTAGE: Duration = Duration::from_hours(18);

impl Tournament {
    /// So many mentions fit a phone's screen.
    pub const CALLED_PER_MESSAGE: usize = 20;
    /// A tournament whose channel was deleted is cancelled if it is not moved within this time.
    pub const LONGEST_WITHOUT_CHANNEL: Duration = Duration::from_hours(7 * 24);

    /// Sets when the players are called, if the tournament is fast and has a time. Nobody is ready
    /// before that.
    pub fn plan_check_in(&mut self, now: Timestamp) {
        for entrant in &mut self.entrants {
            entrant.seen_at = None;
        }
        let is_called_for = self.plan.starts_at.is_some() && !self.plan.time_control.is_slow();
        let start = self.closes_at();
        let notice = (start.since(now) / 2).min(LONGEST_CHECK_IN);
        self.check_in = is_called_for.then_some(CheckIn::Due(start - notice));
    }

    /// Puts off a start that is near or past, so that the players can find the new channel.
    pub(super) fn give_notice(&mut self, now: Timestamp) {
        if self.plan.starts_at.is_some() {
            self.waits_until = Some(now + LONGEST_CHECK_IN);
        }
        self.plan_check_in(now);
    }

    /// Calls the players if it is time. A call that comes late puts the start off.
    pub(super) fn call_players(&mut self, now: Timestamp) -> Vec<TournamentNews> {
        let Some(CheckIn::Due(due)) = self.check_in else {
            return Vec::new();
        };
        if now < due {
            return Vec::new();
        }
        self.check_in = Some(CheckIn::Called(now));
        if self.entrants.is_empty() {
            return Vec::new();
        }
        let time_to_answer = self.closes_at().since(due).min(TIME_AFTER_OUTAGE);
        self.waits_until = self.waits_until.max(Some(now + time_to_answer));
        let messages = self.entrants.len().div_ceil(Self::CALLED_PER_MESSAGE);
        (0..messages).map(TournamentNews::CheckIn).collect()
    }

    /// Begins the break after a round, if another can follow. A round of forfeits has one only for
    /// the sake of those who are late for the start.
    pub(super) fn begin_break(&mut self, now: Timestamp) -> Option<TournamentNews> {
        let length = self.plan.break_between_rounds();
        let had_games = self
            .fixtures_of(self.round)
            .any(|fixture| fixture.game.is_some());
        let awaits_latecomer = self.check_in.is_some()
            && self.round > Round::NONE
            && self
                .entrants
                .iter()
                .any(|entrant| entrant.seen_at.is_none() && entrant.attendance == Attendance::Away);
        let is_of_use = had_games || awaits_latecomer;
        let most_rounds = Round::for_all_to_meet(self.entrants.len());
        let is_last = self.round >= self.last_round().min(most_rounds);
        if self.waits_until.is_some() || length.is_zero() || !is_of_use || is_last {
            return None;
        }
        self.waits_until = Some(now + length);
        Some(TournamentNews::Break(self.round))
    }

    pub fn awaits_claim_by(&self, player: PlayerId) -> bool {
        self.fixtures.iter().any(|fixture| {
            fixture
                .open_claim()
                .is_some_and(|claim| fixture.players[claim.color] == player)
        })
    }

    /// When the time of the first of those who must press **Ready** runs out.
    pub fn ready_deadline(&self) -> Option<Timestamp> {
        let is_anyone_unready = self
            .entrants
            .iter()
            .any(|entrant| entrant.seen_at.is_none());
        let start = (self.is_checking_in() && is_anyone_unready).then(|| self.closes_at());
        let claims = self.fixtures.iter().filter_map(Fixture::open_claim);
        claims.map(|claim| claim.until).chain(start).min()
    }

    /// Gives more time to whoever was asked for **Ready** before `heard_since`, as the bot could not
    /// ask them or hear them all along.
    pub fn excuse_outage(&mut self, heard_since: Timestamp) {
        if let Some(CheckIn::Called(called_at)) = self.check_in
            && self.phase == Phase::Open
            && called_at < heard_since
        {
            self.waits_until = self.waits_until.max(Some(heard_since + TIME_AFTER_OUTAGE));
        }
        let more =
            EventLabel::time_to_appear(self.plan.time_control).min(LONGEST_CLAIM_AFTER_OUTAGE);
        for fixture in &mut self.fixtures {
            if fixture.result.is_none()
                && let Some(claim) = &mut fixture.claim
                && claim.since < heard_since
            {
                claim.until = claim.until.max(heard_since + more);
            }
        }
    }

    /// When the first of its waits ends.
    pub fn next_alarm(&self) -> Option<Timestamp> {
        if self.is_over() {
            return None;
        }
        let claims = self.fixtures.iter().filter_map(Fixture::open_claim);
        let own = match (self.channel_lost_at, self.phase, self.check_in) {
            (Some(lost_at), ..) => Some(lost_at + Self::LONGEST_WITHOUT_CHANNEL),
            (None, Phase::Open, Some(CheckIn::Due(due))) => Some(due),
            (None, Phase::Open, _) => Some(self.closes_at()),
            (None, ..) => self.waits_until,
        };
        claims.map(|claim| claim.until).chain(own).min()
    }
}
