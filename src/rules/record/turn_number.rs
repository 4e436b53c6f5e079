use std::fmt;

use crate::rules::{Color, Game};

/// A turn's number in a record: `4.` for White's, and `4...` for Black's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnNumber {
    pub(super) number: usize,
    pub(super) side: Color,
}

impl TurnNumber {
    /// That of `game.turns()[index]`, which need not have been played yet.
    pub(crate) fn of(game: &Game, index: usize) -> Self {
        Self {
            number: 1,
            side: game.start().side_to_move(),
        }
        .after(index)
    }

    pub(super) fn after(self, turns: usize) -> Self {
        let since_white = turns + usize::from(self.side == Color::Black);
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
        write!(
            f,
            "{}{}",
            self.number,
            if self.side == Color::White {
                "."
            } else {
                "..."
            }
        )
    }
}
