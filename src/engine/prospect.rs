//! What a turn is worth, in the terms that players are shown.

use std::cmp::Reverse;

use super::{
    eval::{self, Eval, TABLE_WIN, WIN},
    proof::Proved,
};
use crate::rules::Color;

/// What a turn is worth to its player. A length counts that turn, and those of both sides until the
/// game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Win(Option<usize>),
    Draw,
    Loss(Option<usize>),
    /// An estimate, in percent.
    Chances(u8),
}

impl Prospect {
    pub(super) fn of(score: Eval) -> Self {
        if !eval::is_proven(score) {
            let percent = 50.0 * (1.0 + eval::advantage(score));
            return Self::Chances(percent.round().clamp(1.0, 99.0) as u8);
        }

        // A score from the tables does not tell when the game ends.
        let length = (score.abs() > TABLE_WIN).then(|| (WIN - score.abs()) as usize);
        if score > 0 {
            Self::Win(length)
        } else {
            Self::Loss(length)
        }
    }

    /// What it is worth to the opponent, whose turn has led to it.
    pub(super) fn a_turn_earlier(self) -> Self {
        self.reversed(1)
    }

    /// What it is worth to the opponent, once the turn is made.
    pub(super) fn a_turn_later(self) -> Self {
        self.reversed(-1)
    }

    fn reversed(self, more_turns: isize) -> Self {
        let changed = |length: Option<usize>| length?.checked_add_signed(more_turns);
        match self {
            Self::Win(length) => Self::Loss(changed(length)),
            Self::Draw => Self::Draw,
            Self::Loss(length) => Self::Win(changed(length)),
            Self::Chances(percent) => Self::Chances(100 - percent),
        }
    }

    /// What `proved` means to `side`. If this prospect agrees with it, its length is kept.
    pub fn settled(self, proved: Proved, side: Color) -> Self {
        let sure = match proved {
            Proved::Draw => return Self::Draw,
            Proved::WinFor(winner) if winner == side => Self::Win(None),
            Proved::WinFor(_) => Self::Loss(None),
        };
        if self.percent() == sure.percent() {
            self
        } else {
            sure
        }
    }

    pub const fn percent(self) -> u8 {
        match self {
            Self::Win(_) => 100,
            Self::Draw => 50,
            Self::Loss(_) => 0,
            Self::Chances(percent) => percent,
        }
    }

    /// The same on a scale from -1, a sure loss, to 1, a sure win.
    pub(super) fn advantage(self) -> f32 {
        (f32::from(self.percent()) - 50.0) / 50.0
    }

    /// A key that sorts the best first: the quickest of wins, and the slowest of losses.
    pub fn order(self) -> impl Ord {
        let length = match self {
            Self::Win(length) => length.unwrap_or(usize::MAX),
            Self::Loss(length) => usize::MAX - length.unwrap_or(usize::MAX),
            Self::Draw | Self::Chances(_) => 0,
        };
        (Reverse(self.percent()), length)
    }
}
