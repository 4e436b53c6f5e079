//! The end of a tournament, and its trophies.

use std::collections::HashMap;

use super::{Phase, Tournament, TournamentError, TournamentNews};

impl Tournament {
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

    pub(super) fn award_trophies(&mut self) {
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
