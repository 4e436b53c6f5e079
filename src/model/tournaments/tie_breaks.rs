//! Buchholz and Sonneborn-Berger. Unplayed rounds count as in article 16 of FIDE's rules.

use std::collections::HashMap;

use super::{Encounter, Format, Placing, TieBreakRules, Tournament};
use crate::model::Points;

impl Tournament {
    pub(super) fn add_tie_breaks(&self, table: &mut [Placing]) {
        let scores: HashMap<_, _> = table
            .iter()
            .map(|placing| (placing.entrant.player.id, self.score_as_opponent(placing)))
            .collect();
        for placing in table {
            for &round in &placing.rounds {
                let scheduled = round.opponent().and_then(|id| scores.get(&id).copied());
                let opponent_score = match round {
                    Encounter::Pending { .. } => None,
                    _ if self.is_swiss() && !round.was_played() => {
                        Some(self.dummy_score(placing.points, scheduled))
                    }
                    _ => scheduled,
                };
                if let Some(score) = opponent_score {
                    placing.buchholz = placing.buchholz + score;
                    placing.sonneborn_berger = placing.sonneborn_berger + score * round.points();
                }
            }
        }
    }

    /// An unplayed round counts as one against a dummy with the player's own score. Article 16.4
    /// caps that at the `scheduled` opponent's, or where there was none, at a draw in every round.
    fn dummy_score(&self, own: Points, scheduled: Option<Points>) -> Points {
        let all_drawn = Points::DRAW.times(self.round.0 * self.plan.legs.count());
        match self.tie_breaks {
            TieBreakRules::Fide2024 => own,
            TieBreakRules::Fide2026 => own.min(scheduled.unwrap_or(all_drawn)),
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

    pub(super) fn is_swiss(&self) -> bool {
        self.plan.format == Format::Swiss
    }
}
