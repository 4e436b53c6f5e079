//! Tells the themes of a puzzle from its line.

use crate::{
    engine::coach::{Line, Payoff, gains},
    model::PuzzleTheme,
    rules::{Board, Position, Turn},
};

const STONES_OF_AN_ENDING: u32 = 6;
const STONES_OF_A_CROWD: u32 = 16;

impl PuzzleTheme {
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
            Self::CrowdedBoard => Board::from(line.start).stones() >= STONES_OF_A_CROWD,
        };
        Self::ALL.into_iter().filter(applies).collect()
    }
}

/// Whether some longer chain of captures begins with `turn`.
pub fn could_go_on(position: Position, turn: Turn) -> bool {
    let length = turn.steps().len();
    position
        .turns()
        .iter()
        .any(|other| other.steps().len() > length && other.steps().take(length).eq(turn.steps()))
}
