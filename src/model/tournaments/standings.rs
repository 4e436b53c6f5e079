//! The order of a tournament's players.

use std::cmp::Reverse;

use super::{Placing, TieBreakRules, Tournament};
use crate::model::Points;

const PODIUM_PLACES: usize = 3;

impl Tournament {
    /// The leaders come first, and those who were expelled come last. The direct encounter is the
    /// last tie-break, so that the table is in the order of the numbers that it shows.
    pub fn standings(&self) -> Vec<Placing<'_>> {
        let mut table = self.scores();
        self.add_tie_breaks(&mut table);
        let sort_key = |placing: &Placing| {
            // In a round robin all have the same opponents, so Buchholz says nothing.
            let buchholz = self.is_swiss().then_some(placing.buchholz);
            let scores = (placing.points, buchholz, placing.sonneborn_berger);
            (placing.entrant.is_expelled(), Reverse(scores))
        };
        table.sort_by_key(sort_key);

        let mut ranked = Vec::new();
        for tied in table.chunk_by(|one, other| sort_key(one) == sort_key(other)) {
            let tiers = match self.tie_breaks {
                TieBreakRules::Fide2024 => vec![tied.to_vec()],
                TieBreakRules::Fide2026 => self.by_direct_encounter(tied.to_vec()),
            };
            for tier in tiers {
                let rank = ranked.len() + 1;
                ranked.extend(tier.into_iter().map(|placing| Placing { rank, ..placing }));
            }
        }
        ranked
    }

    /// Those in the first three places who played, or else scored and stayed away from no game.
    pub fn podium(&self) -> Vec<Placing<'_>> {
        let mut table = self.standings();
        table.retain(|placing| {
            let has_played = placing.rounds.iter().any(|round| round.was_played());
            let has_stayed_away = self.tie_breaks == TieBreakRules::Fide2026
                && placing
                    .rounds
                    .iter()
                    .any(|round| round.is_missed() && round.opponent().is_some());
            let has_taken_part = has_played || (placing.points > Points::ZERO && !has_stayed_away);
            placing.rank <= PODIUM_PLACES && has_taken_part && !placing.entrant.is_expelled()
        });
        table
    }
}
