//! Scores and tie-breaks. Rounds that were not played count as in FIDE's rules of 2024.

use std::{cmp::Reverse, collections::HashMap};

use super::{Attendance, Entrant, Fixture, FixtureResult, Format, Tournament};
use crate::{
    model::{PlayerId, Points},
    rules::Color,
};

/// One round, for one player. `color` is theirs in its first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    /// With the points of a first game that is over.
    Pending {
        opponent: PlayerId,
        color: Color,
        points: Points,
    },
    Played {
        opponent: PlayerId,
        color: Color,
        points: Points,
    },
    /// None of its games was played.
    Forfeit {
        opponent: PlayerId,
        points: Points,
    },
    Bye(Points),
    /// They were not there, or had a round robin's rest.
    Unpaired,
}

impl Encounter {
    fn of(games: &[Fixture], first: &Fixture, color: Color) -> Self {
        let (player, opponent) = (first.players[color], first.players[!color]);
        let points = games
            .iter()
            .filter_map(|game| Some(game.result?.points(game.color_of(player)?)))
            .sum();
        if games.iter().any(|game| game.result.is_none()) {
            Self::Pending {
                opponent,
                color,
                points,
            }
        } else if games
            .iter()
            .any(|game| game.result.is_some_and(FixtureResult::was_played))
        {
            Self::Played {
                opponent,
                color,
                points,
            }
        } else {
            Self::Forfeit { opponent, points }
        }
    }

    pub const fn points(self) -> Points {
        match self {
            Self::Pending { points, .. }
            | Self::Played { points, .. }
            | Self::Forfeit { points, .. }
            | Self::Bye(points) => points,
            Self::Unpaired => Points::ZERO,
        }
    }

    pub const fn opponent(self) -> Option<PlayerId> {
        match self {
            Self::Pending { opponent, .. }
            | Self::Played { opponent, .. }
            | Self::Forfeit { opponent, .. } => Some(opponent),
            Self::Bye(_) | Self::Unpaired => None,
        }
    }

    /// Whether they were not there for it.
    pub const fn is_missed(self) -> bool {
        matches!(
            self,
            Self::Unpaired
                | Self::Forfeit {
                    points: Points::ZERO,
                    ..
                }
        )
    }
}

/// A line of the standings.
#[derive(Clone, Debug)]
pub struct Placing<'a> {
    pub entrant: &'a Entrant,
    /// From 1. Those whom no tie-break parts have the same.
    pub rank: usize,
    pub points: Points,
    /// The sum of the opponents' scores.
    pub buchholz: Points,
    /// The sum of the opponents' scores, each times the points taken from them.
    pub sonneborn_berger: Points,
    pub rounds: Vec<Encounter>,
}

impl Tournament {
    /// The leaders first, and those who were removed last.
    pub fn standings(&self) -> Vec<Placing<'_>> {
        let mut table = self.scores();
        let as_opponents: HashMap<_, _> = table
            .iter()
            .map(|placing| (placing.entrant.player.id, self.score_as_opponent(placing)))
            .collect();
        let is_swiss = self.plan.format == Format::Swiss;
        for placing in &mut table {
            let opposition = placing.rounds.iter().filter_map(|&round| {
                let score = match round {
                    Encounter::Pending { .. } => return None,
                    // As if against someone who has the player's own score.
                    Encounter::Forfeit { .. } | Encounter::Bye(_) | Encounter::Unpaired
                        if is_swiss =>
                    {
                        placing.points
                    }
                    _ => *as_opponents.get(&round.opponent()?)?,
                };
                Some((score, score * round.points()))
            });
            let (faced, beaten): (Vec<_>, Vec<_>) = opposition.unzip();
            (placing.buchholz, placing.sonneborn_berger) =
                (faced.into_iter().sum(), beaten.into_iter().sum());
        }
        // In a round robin all have the same opponents, so Buchholz says nothing.
        let merit = |placing: &Placing| {
            let is_in = placing.entrant.attendance != Attendance::Removed;
            Reverse((
                is_in,
                placing.points,
                is_swiss.then_some(placing.buchholz),
                placing.sonneborn_berger,
            ))
        };
        table.sort_by_key(merit);
        let merits: Vec<_> = table.iter().map(merit).collect();
        for (placing, own) in table.iter_mut().zip(&merits) {
            placing.rank = merits.partition_point(|other| other < own) + 1;
        }
        table
    }

    /// Those in the first three places who scored, or at least played.
    pub fn podium(&self) -> Vec<Placing<'_>> {
        let mut table = self.standings();
        table.retain(|placing| {
            let has_played = placing
                .rounds
                .iter()
                .any(|round| matches!(round, Encounter::Played { .. }));
            let took_part = has_played || placing.points > Points::ZERO;
            placing.rank <= 3 && took_part && placing.entrant.attendance != Attendance::Removed
        });
        table
    }

    /// Everyone's rounds and points, in the order of joining, with neither ranks nor tie-breaks.
    pub(super) fn scores(&self) -> Vec<Placing<'_>> {
        let mut encounters = HashMap::new();
        for games in self
            .fixtures
            .chunk_by(|one, other| (one.round, one.board) == (other.round, other.board))
        {
            let first = &games[0];
            encounters.extend(Color::ALL.map(|color| {
                (
                    (first.players[color], first.round),
                    Encounter::of(games, first, color),
                )
            }));
        }
        let bye = Encounter::Bye(Points::WIN.times(self.plan.legs.count()));
        encounters.extend(
            self.byes
                .iter()
                .map(|given| ((given.player, given.round), bye)),
        );
        let placings = self.entrants.iter().map(|entrant| {
            let of_round = |round| {
                encounters
                    .get(&(entrant.player.id, round))
                    .copied()
                    .unwrap_or(Encounter::Unpaired)
            };
            let rounds: Vec<_> = self.round.so_far().map(of_round).collect();
            let points = rounds.iter().map(|round| round.points()).sum();
            Placing {
                entrant,
                rank: 0,
                points,
                buchholz: Points::ZERO,
                sonneborn_berger: Points::ZERO,
                rounds,
            }
        });
        placings.collect()
    }

    /// In a Swiss, the rounds after someone has left count as drawn, so that their opponents do not suffer for it.
    fn score_as_opponent(&self, placing: &Placing) -> Points {
        let since_leaving = placing
            .rounds
            .iter()
            .rev()
            .take_while(|round| round.is_missed());
        let unpaired = since_leaving
            .filter(|&&round| round == Encounter::Unpaired && self.plan.format == Format::Swiss);
        placing.points + Points::DRAW.times(unpaired.count() * self.plan.legs.count())
    }
}
