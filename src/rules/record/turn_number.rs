//! The numbers that records give to turns.

use std::fmt;

use crate::rules::{Color, Game};

/// A turn's number in a record: `4.` for White's, and `4...` for Black's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnNumber {
    pub(super) number: usize,
    pub(super) side: Color,
}

impl TurnNumber {
    /// The number of `game.turns()[index]`, which need not have been played yet.
    pub(crate) fn of(game: &Game, index: usize) -> Self {
        let first = Self {
            number: 1,
            side: game.start().side_to_move(),
        };
        first.after(index)
    }

    /// The number of the turn that comes so many turns later.
    pub(super) fn after(self, turns: usize) -> Self {
        let since_white = match self.side {
            Color::White => turns,
            Color::Black => turns + 1,
        };
        let side = if since_white.is_multiple_of(2) {
            Color::White
        } else {
            Color::Black
        };
        Self {
            number: self.number.saturating_add(since_white / 2),
            side,
        }
    }
}

impl fmt::Display for TurnNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.side {
            Color::White => write!(f, "{}.", self.number),
            Color::Black => write!(f, "{}...", self.number),
        }
    }
}
