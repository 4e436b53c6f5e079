//! What happens to a tournament by itself.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    Bye, Cancellation, EarlyEnd, Encounter, Entrant, Fixture, FixtureResult, Format, Legs, Phase,
    Placing, Room, Tournament, TournamentNews, round_robin,
    swiss::{self, Contender},
};
use crate::{
    model::Timestamp,
    rules::{ByColor, Color},
};

impl Tournament {
    /// Starts it if it is time, gives away the games of those who are not there, and pairs the next round or ends it
    /// once every game has its result.
    pub fn advance(&mut self, now: Timestamp, lot: &mut Rng) -> Vec<TournamentNews> {
        let mut news = Vec::new();
        if self.phase == Phase::Open && now >= self.closes_at() {
            if self.plan.starts_at.is_none() {
                news.push(self.end(Phase::Cancelled(Cancellation::NeverStarted)));
            } else if self.start().is_err() {
                news.push(self.end(Phase::Cancelled(Cancellation::TooFewJoined)));
            }
        }
        while self.phase == Phase::Running {
            self.settle_unplayable_games();
            if self.fixtures.iter().any(|fixture| fixture.result.is_none()) {
                break;
            }
            news.push(
                match (self.round < self.last_round()).then(|| self.pair_next_round(lot)) {
                    Some(Ok(())) => TournamentNews::Round(self.round),
                    Some(Err(cut)) => self.end(Phase::Finished(Some(cut))),
                    None => self.end(Phase::Finished(None)),
                },
            );
        }
        news
    }

    /// The indexes of the fixtures that are to begin now.
    pub fn due_fixtures(&self) -> Vec<usize> {
        let tables = match self.room {
            _ if self.phase != Phase::Running => 0,
            Room::Threads => usize::MAX,
            Room::OneTable => usize::from(!self.fixtures.iter().any(|fixture| fixture.is_live)),
        };
        (0..self.fixtures.len())
            .filter(|&index| self.is_due(index))
            .take(tables)
            .collect()
    }

    fn is_due(&self, index: usize) -> bool {
        let fixture = &self.fixtures[index];
        let first_leg = self.fixtures[..index].last().filter(|_| fixture.leg > 1);
        fixture.result.is_none()
            && fixture.game.is_none()
            && first_leg.is_none_or(|first| first.result.is_some())
    }

    fn settle_unplayable_games(&mut self) {
        for index in 0..self.fixtures.len() {
            let fixture = self.fixtures[index];
            let is_present = |color| {
                self.entrant(fixture.players[color])
                    .is_some_and(Entrant::is_present)
            };
            // However its match came to end unheard, the round must not wait for it.
            if fixture.result.is_none() && fixture.game.is_some() && !fixture.is_live {
                self.fixtures[index].result = Some(FixtureResult::Neither);
            } else if self.is_due(index) {
                self.fixtures[index].result = match Color::ALL.map(is_present) {
                    [true, true] => None,
                    [true, false] => Some(FixtureResult::WonByForfeit(Color::White)),
                    [false, true] => Some(FixtureResult::WonByForfeit(Color::Black)),
                    [false, false] => Some(FixtureResult::Neither),
                };
            }
        }
    }

    fn pair_next_round(&mut self, lot: &mut Rng) -> Result<(), EarlyEnd> {
        if self
            .entrants
            .iter()
            .filter(|entrant| entrant.is_present())
            .count()
            < 2
        {
            return Err(EarlyEnd::TooFewLeft);
        }
        let round = self.round.next();
        let pairs = match self.plan.format {
            Format::Swiss => {
                let pairing = swiss::pair(&self.contenders()).ok_or(EarlyEnd::NoPairing)?;
                self.byes
                    .extend(pairing.bye.map(|player| Bye { round, player }));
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
        let (legs, openings) = (self.plan.legs, self.plan.variant.start().turns());
        for (pair, board) in pairs.into_iter().zip(1..) {
            let opening = lot.choice(&openings).copied().filter(|_| legs == Legs::Two);
            let seatings = [
                pair,
                ByColor {
                    white: pair.black,
                    black: pair.white,
                },
            ];
            self.fixtures
                .extend(
                    seatings
                        .into_iter()
                        .zip(1..=legs.count())
                        .map(|(players, leg)| Fixture {
                            round,
                            board,
                            leg,
                            players,
                            opening,
                            game: None,
                            is_live: false,
                            result: None,
                        }),
                );
        }
        self.round = round;
        Ok(())
    }

    /// Those who are there, by score and then by rating.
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
    let rounds = || placing.rounds.iter().copied();
    let colors = rounds().filter_map(|round| match round {
        // Two games balance themselves.
        Encounter::Played { color, .. } if legs == Legs::One => Some(color),
        _ => None,
    });
    Contender {
        player: placing.entrant.player.id,
        points: placing.points,
        met: rounds().filter_map(Encounter::opponent).collect(),
        colors: colors.collect(),
        byes: rounds()
            .filter(|round| matches!(round, Encounter::Bye(_)))
            .count(),
        has_won_by_forfeit: rounds()
            .any(|round| matches!(round, Encounter::Forfeit { .. }) && !round.is_missed()),
        has_been_away: rounds().any(Encounter::is_missed),
    }
}
