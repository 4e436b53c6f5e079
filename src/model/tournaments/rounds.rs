//! What happens to a tournament by itself: it starts, pairs its rounds and ends.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    Attendance, Bye, Cancellation, EarlyEnd, Encounter, Entrant, Fixture, FixtureResult, Format,
    Legs, Phase, Placing, Room, Tournament, TournamentError, TournamentNews, round_robin,
    swiss::{self, Contender},
};
use crate::{
    model::{PlayerId, Timestamp},
    rules::{ByColor, Color},
};

impl Tournament {
    /// Starts the tournament if it is time, and forfeits the games of absent players. Once every
    /// game has a result and the break is over, it pairs the next round or ends the tournament.
    pub fn advance(&mut self, now: Timestamp, random: &mut Rng) -> Vec<TournamentNews> {
        let mut news = Vec::new();
        if self.phase == Phase::Open && self.channel_lost_at.is_none() {
            news.extend(self.call_players(now));
            news.extend(self.start_if_due(now));
        }

        while self.phase == Phase::Running {
            self.settle_claims(now);
            self.settle_unplayable_games();
            // The podium waits for a channel too, but is not lost for want of one.
            let needs_channel = self.channel_lost_at.is_some()
                && (self.round < self.last_round() || !self.has_waited_out_channel(now));
            if needs_channel || self.fixtures.iter().any(|fixture| fixture.result.is_none()) {
                break;
            }
            news.extend(self.begin_break(now));
            if self.waits_until > Some(now) {
                break;
            }
            self.waits_until = None;
            news.push(self.next_round_or_end(random));
        }

        if self.has_waited_out_channel(now) && !self.is_over() {
            news.push(self.end(Phase::Cancelled(Cancellation::ChannelDeleted)));
        }
        news
    }

    fn has_waited_out_channel(&self, now: Timestamp) -> bool {
        self.channel_lost_at
            .is_some_and(|lost_at| now.since(lost_at) >= Self::LONGEST_WITHOUT_CHANNEL)
    }

    /// Returns the news that it is cancelled, if it is due and cannot start.
    fn start_if_due(&mut self, now: Timestamp) -> Option<TournamentNews> {
        if now < self.closes_at() {
            return None;
        }
        let cause = if self.plan.starts_at.is_none() {
            Cancellation::NeverStarted
        } else {
            match self.start().err()? {
                TournamentError::TooFewReady => Cancellation::TooFewReady,
                _ => Cancellation::TooFewJoined,
            }
        };
        Some(self.end(Phase::Cancelled(cause)))
    }

    /// Gives the point to a player who has turned up, and leaves out one who has not in time.
    fn settle_claims(&mut self, now: Timestamp) {
        for index in 0..self.fixtures.len() {
            let fixture = self.fixtures[index];
            if let Some(claim) = fixture.open_claim()
                && let Some(entrant) = self.entrant_mut(fixture.players[claim.color])
            {
                if entrant.seen_at > Some(claim.since) {
                    self.fixtures[index].result = Some(FixtureResult::WonByForfeit(claim.color));
                } else if claim.until <= now {
                    if entrant.attendance == Attendance::Present {
                        entrant.attendance = Attendance::Away;
                    }
                    self.fixtures[index].result = Some(FixtureResult::Neither);
                }
            }
        }
    }

    /// The indexes of the fixtures that are to begin now.
    pub fn due_fixtures(&self) -> Vec<usize> {
        if self.phase != Phase::Running || self.channel_lost_at.is_some() {
            return Vec::new();
        }

        let due = (0..self.fixtures.len()).filter(|&index| self.is_due(index));
        match self.room {
            Room::Threads => due.collect(),
            Room::OneTable if self.fixtures.iter().any(|fixture| fixture.is_live) => Vec::new(),
            Room::OneTable => due.take(1).collect(),
        }
    }

    fn is_due(&self, index: usize) -> bool {
        let fixture = &self.fixtures[index];
        let previous = self.fixtures[..index].last();
        let awaits_first_leg =
            fixture.leg > 1 && previous.is_some_and(|first| first.result.is_none());
        fixture.result.is_none() && fixture.game.is_none() && !awaits_first_leg
    }

    fn settle_unplayable_games(&mut self) {
        for index in 0..self.fixtures.len() {
            let fixture = self.fixtures[index];
            let has_ended = fixture.game.is_some() && !fixture.is_live;
            if has_ended && fixture.result.is_none() && fixture.claim.is_none() {
                // The round must not wait for a match that ended without reporting a result.
                self.fixtures[index].result = Some(FixtureResult::Neither);
            } else if self.is_due(index) {
                self.fixtures[index].result = self.result_by_absence(fixture.players);
            }
        }
    }

    /// Returns `None` if both players are present.
    fn result_by_absence(&self, players: ByColor<PlayerId>) -> Option<FixtureResult> {
        let is_present = |player| self.entrant(player).is_some_and(Entrant::is_present);
        match (is_present(players.white), is_present(players.black)) {
            (true, true) => None,
            (true, false) => Some(FixtureResult::WonByForfeit(Color::White)),
            (false, true) => Some(FixtureResult::WonByForfeit(Color::Black)),
            (false, false) => Some(FixtureResult::Neither),
        }
    }

    fn next_round_or_end(&mut self, random: &mut Rng) -> TournamentNews {
        if self.round >= self.last_round() {
            return self.end(Phase::Finished(None));
        }

        match self.pair_next_round(random) {
            Ok(()) => TournamentNews::Round(self.round),
            Err(cause) => self.end(Phase::Finished(Some(cause))),
        }
    }

    fn pair_next_round(&mut self, random: &mut Rng) -> Result<(), EarlyEnd> {
        let present = self.entrants.iter().filter(|entrant| entrant.is_present());
        if present.count() < 2 {
            return Err(EarlyEnd::TooFewLeft);
        }

        let round = self.round.next();
        let pairs = match self.plan.format {
            Format::Swiss => {
                let rounds_after = self.last_round().0 - round.0;
                let pairing = swiss::pair(&self.contenders(), rounds_after, random);
                let pairing = pairing.ok_or(EarlyEnd::NoPairing)?;
                if let Some(player) = pairing.bye {
                    self.byes.push(Bye { round, player });
                }
                pairing.pairs
            }
            Format::RoundRobin => {
                let players: Vec<_> = self
                    .entrants
                    .iter()
                    .map(|entrant| entrant.player.id)
                    .collect();
                round_robin::pair(&players, round)
            }
        };

        self.round = round;
        self.add_fixtures(pairs, random);
        Ok(())
    }

    /// Adds the games of the current round.
    fn add_fixtures(&mut self, pairs: Vec<ByColor<PlayerId>>, random: &mut Rng) {
        let openings = self.plan.variant.start().turns();
        for (players, board) in pairs.into_iter().zip(1..) {
            let opening = random.choice(&openings).copied();
            let game = Fixture {
                round: self.round,
                board,
                leg: 1,
                players,
                opening: None,
                game: None,
                is_live: false,
                result: None,
                claim: None,
            };

            match self.plan.legs {
                Legs::One => self.fixtures.push(game),
                Legs::Two => {
                    let first = Fixture { opening, ..game };
                    let swapped = ByColor::from_fn(|color| players[!color]);
                    let second = Fixture {
                        leg: 2,
                        players: swapped,
                        ..first
                    };
                    self.fixtures.extend([first, second]);
                }
            }
        }
    }

    /// The players who are present, by score and then by rating.
    fn contenders(&self) -> Vec<Contender> {
        let mut present = self.scores();
        present.retain(|placing| placing.entrant.is_present());
        present.sort_by_key(|placing| Reverse((placing.points, placing.entrant.rating)));
        present
            .iter()
            .map(|placing| contender(placing, self.plan.legs))
            .collect()
    }
}

fn contender(placing: &Placing, legs: Legs) -> Contender {
    let mut contender = Contender {
        player: placing.entrant.player.id,
        points: placing.points,
        met: Vec::new(),
        colors: Vec::new(),
        byes: 0,
        has_won_by_forfeit: false,
        has_been_away: false,
    };

    for &encounter in &placing.rounds {
        contender.met.extend(encounter.opponent());
        match encounter {
            // With two legs, each round balances its own colours.
            Encounter::Played { color, .. } if legs == Legs::One => contender.colors.push(color),
            Encounter::Bye(_) => contender.byes += 1,
            _ if encounter.is_missed() => contender.has_been_away = true,
            Encounter::Forfeit { .. } => contender.has_won_by_forfeit = true,
            _ => {}
        }
    }
    contender
}
