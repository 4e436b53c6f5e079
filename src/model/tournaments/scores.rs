//! What each player has scored, round by round.

use std::collections::HashMap;

use super::{Encounter, Entrant, Tournament};
use crate::{
    model::{PlayerId, Points, Round},
    rules::Color,
};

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

impl Tournament {
    /// Everyone's rounds and points, in the order of joining, with neither ranks nor tie-breaks.
    pub(super) fn scores(&self) -> Vec<Placing<'_>> {
        let encounters = self.encounters();
        let mut table = Vec::new();
        for entrant in &self.entrants {
            let encounter_in = |round| {
                let paired = encounters.get(&(entrant.player.id, round));
                paired.copied().unwrap_or(Encounter::Unpaired)
            };
            let mut rounds: Vec<_> = self.round.so_far().map(encounter_in).collect();
            if !self.may_score(entrant, &rounds) {
                rounds = rounds
                    .into_iter()
                    .map(Encounter::without_free_points)
                    .collect();
            }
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

    /// Nobody scores without turning up. Byes and forfeits count for someone who has yet to, but
    /// only while they still may.
    fn may_score(&self, entrant: &Entrant, rounds: &[Encounter]) -> bool {
        let has_turned_up =
            entrant.seen_at.is_some() || rounds.iter().any(|round| round.was_played());
        has_turned_up || (entrant.is_present() && !self.is_over())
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
}
