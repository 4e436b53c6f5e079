//! Scores and tie-breaks. Rounds that were not played count as in FIDE's rules of 2024.

use std::{cmp::Reverse, collections::HashMap};

use super::{Attendance, Encounter, Entrant, Format, Tournament};
use crate::{
    model::{PlayerId, Points, Round},
    rules::Color,
};

const PODIUM_PLACES: usize = 3;

/// A line of the standings.
#[derive(Clone, Debug)]
pub struct Placing<'a> {
    pub entrant: &'a Entrant,
    /// The leader has 1. Players whom no tie-break separates share a rank.
    pub rank: usize,
    pub points: Points,
    /// The sum of the opponents' scores.
    pub buchholz: Points,
    /// The sum of the opponents' scores, each times the points taken from them.
    pub sonneborn_berger: Points,
    pub rounds: Vec<Encounter>,
}

impl Placing<'_> {
    fn is_removed(&self) -> bool {
        self.entrant.attendance == Attendance::Removed
    }

    fn has_played_or_scored(&self) -> bool {
        let has_played = self
            .rounds
            .iter()
            .any(|round| matches!(round, Encounter::Played { .. }));
        has_played || self.points > Points::ZERO
    }
}

impl Tournament {
    /// The leaders come first, and those who were removed come last.
    pub fn standings(&self) -> Vec<Placing<'_>> {
        let mut table = self.scores();
        self.add_tie_breaks(&mut table);

        let sort_key = |placing: &Placing| {
            // In a round robin all have the same opponents, so Buchholz says nothing.
            let buchholz = self.is_swiss().then_some(placing.buchholz);
            let scores = (placing.points, buchholz, placing.sonneborn_berger);
            (placing.is_removed(), Reverse(scores))
        };
        table.sort_by_key(sort_key);

        let keys: Vec<_> = table.iter().map(sort_key).collect();
        for (placing, key) in table.iter_mut().zip(&keys) {
            let players_ahead = keys.partition_point(|other| other < key);
            placing.rank = players_ahead + 1;
        }
        table
    }

    /// Those in the first three places who scored, or at least played.
    pub fn podium(&self) -> Vec<Placing<'_>> {
        let mut table = self.standings();
        table.retain(|placing| {
            placing.rank <= PODIUM_PLACES && placing.has_played_or_scored() && !placing.is_removed()
        });
        table
    }

    /// Everyone's rounds and points, in the order of joining, with neither ranks nor tie-breaks.
    pub(super) fn scores(&self) -> Vec<Placing<'_>> {
        let encounters = self.encounters();
        let mut table = Vec::new();
        for entrant in &self.entrants {
            let encounter_in = |round| {
                let paired = encounters.get(&(entrant.player.id, round));
                paired.copied().unwrap_or(Encounter::Unpaired)
            };
            let rounds: Vec<_> = self.round.so_far().map(encounter_in).collect();
            table.push(Placing {
                entrant,
                rank: 0,
                points: rounds.iter().map(|round| round.points()).sum(),
                buchholz: Points::ZERO,
                sonneborn_berger: Points::ZERO,
                rounds,
            });
        }
        table
    }

    /// Every round in which a player was paired or had a bye.
    fn encounters(&self) -> HashMap<(PlayerId, Round), Encounter> {
        let mut encounters = HashMap::new();
        let pairs = self
            .fixtures
            .chunk_by(|one, other| one.round == other.round && one.board == other.board);
        for games in pairs {
            let first = &games[0];
            for color in Color::ALL {
                let encounter = Encounter::of(games, first, color);
                encounters.insert((first.players[color], first.round), encounter);
            }
        }

        let bye_points = Points::WIN.times(self.plan.legs.count());
        for bye in &self.byes {
            encounters.insert((bye.player, bye.round), Encounter::Bye(bye_points));
        }
        encounters
    }

    fn add_tie_breaks(&self, table: &mut [Placing]) {
        let scores: HashMap<_, _> = table
            .iter()
            .map(|placing| (placing.entrant.player.id, self.score_as_opponent(placing)))
            .collect();

        for placing in table {
            for &round in &placing.rounds {
                let opponent_score = match round {
                    Encounter::Pending { .. } => None,
                    // An unplayed round counts as one against someone with the player's own score.
                    Encounter::Forfeit { .. } | Encounter::Bye(_) | Encounter::Unpaired
                        if self.is_swiss() =>
                    {
                        Some(placing.points)
                    }
                    _ => round.opponent().and_then(|id| scores.get(&id).copied()),
                };
                if let Some(score) = opponent_score {
                    placing.buchholz = placing.buchholz + score;
                    placing.sonneborn_berger = placing.sonneborn_berger + score * round.points();
                }
            }
        }
    }

    /// A player's score, as it counts in their opponents' tie-breaks. In a Swiss, the rounds since
    /// they left count as drawn, so that those opponents do not suffer for it.
    fn score_as_opponent(&self, placing: &Placing) -> Points {
        if !self.is_swiss() {
            return placing.points;
        }

        let unpaired_since_leaving = placing
            .rounds
            .iter()
            .rev()
            .take_while(|round| round.is_missed())
            .filter(|&&round| round == Encounter::Unpaired)
            .count();
        placing.points + Points::DRAW.times(unpaired_since_leaving * self.plan.legs.count())
    }

    fn is_swiss(&self) -> bool {
        self.plan.format == Format::Swiss
    }
}
