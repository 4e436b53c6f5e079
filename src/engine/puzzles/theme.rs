//! The themes of puzzles, and how to tell them from a puzzle's line.

use crate::{
    engine::coach::{Line, Payoff, gains},
    rules::{Board, Position, Turn},
};

const STONES_OF_AN_ENDING: u32 = 6;

/// What a puzzle is about. Each can be checked by replaying its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleTheme {
    /// The solver falls behind on stones, and then wins stones or the game.
    Sacrifice,
    /// One of the turns to find is a capture that could have gone on.
    ShortChain,
    /// The first turn takes nothing and gives nothing, and yet it wins stones or the game.
    QuietTrap,
    /// There are at most six stones, and the win is proven.
    ExactEnding,
    /// Another first turn takes more stones.
    NotLargestCapture,
}

impl PuzzleTheme {
    /// Every theme, the most telling first.
    pub const ALL: [Self; 5] = [
        Self::Sacrifice,
        Self::ShortChain,
        Self::QuietTrap,
        Self::ExactEnding,
        Self::NotLargestCapture,
    ];

    /// Its name in lower case with hyphens, as in the file of puzzles.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sacrifice => "sacrifice",
            Self::ShortChain => "short-chain",
            Self::QuietTrap => "quiet-trap",
            Self::ExactEnding => "exact-ending",
            Self::NotLargestCapture => "not-largest-capture",
        }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The themes of a puzzle with this line, in which the solver must find `steps` turns.
    pub(in crate::engine) fn of(line: &Line, steps: usize) -> Vec<Self> {
        let wins_game = matches!(line.payoff, Payoff::WinsGame | Payoff::ForcesWin);
        let wins = wins_game || matches!(line.payoff, Payoff::WinsStones(_));
        let gains = gains(line.start, &line.turns, line.side);
        let to_find = || {
            line.positions()
                .zip(line.turns.iter().copied())
                .step_by(2)
                .take(steps)
        };
        let applies = |theme: &Self| match theme {
            Self::Sacrifice => wins && gains.iter().any(|&gain| gain < 0),
            Self::ShortChain => to_find().any(|(position, turn)| could_go_on(position, turn)),
            Self::QuietTrap => wins && gains.starts_with(&[0, 0, 0]),
            Self::ExactEnding => {
                wins_game && Board::from(line.start).stones() <= STONES_OF_AN_ENDING
            }
            Self::NotLargestCapture => line
                .start
                .turns()
                .iter()
                .any(|other| other.taken().len() as i32 > gains[1]),
        };
        Self::ALL.into_iter().filter(applies).collect()
    }
}

/// Whether some longer chain of captures begins with `turn`.
fn could_go_on(position: Position, turn: Turn) -> bool {
    let length = turn.steps().len();
    position
        .turns()
        .iter()
        .any(|other| other.steps().len() > length && other.steps().take(length).eq(turn.steps()))
}
