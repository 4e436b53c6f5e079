//! The positions of a match on which the engine must give no opinion.

use super::Match;
use crate::rules::Position;

/// Positions up to this many turns into a game are common to many, and open to discussion.
const OPENING_TURNS: usize = 4;
/// From the rest of the server, only this many of a game's last positions are guarded. Older ones
/// help nobody, and a busy server would soon have every opening barred.
const POSITIONS_IN_SIGHT: usize = 10;

impl Match {
    pub fn opening_positions(&self) -> &[Position] {
        let positions = self.game.positions();
        positions.get(..=OPENING_TURNS).unwrap_or(positions)
    }

    /// The positions that are guarded from the players and their channel, of which the present one
    /// is last. Only a live game between people has any, and only past its opening.
    pub fn guarded_positions(&self) -> &[Position] {
        if !self.is_live() || self.computer().is_some() {
            return &[];
        }
        &self.game.positions()[self.opening_positions().len()..]
    }

    /// Those of them that are guarded from the whole server too.
    pub fn positions_in_sight(&self) -> &[Position] {
        if !self.rated {
            return &[];
        }
        let guarded = self.guarded_positions();
        &guarded[guarded.len().saturating_sub(POSITIONS_IN_SIGHT)..]
    }
}
