use crate::rules::{Color, Position, Turn};

/// Turns that follow from a position, cut where their point is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The position before the first turn.
    pub start: Position,
    /// From one to six, or seven to end the game; two more in the longest puzzles.
    pub turns: Vec<Turn>,
    /// Whom the payoff is for: the side to move, or in a refutation the other side, as its first turn is the bad one.
    pub side: Color,
    pub payoff: Payoff,
}

/// What a line does for its side. Stones are counted over the whole line, those taken less those lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payoff {
    /// The last turn wins the game.
    WinsGame,
    /// The win is proven, but lies beyond the last turn.
    ForcesWin,
    WinsStones(u8),
    /// The game ends drawn, or in an ending that the tables call drawn.
    HoldsDraw,
    /// The alternative is a proven loss, and this is not.
    AvoidsDefeat,
    /// It comes out this many stones better than the alternative's line, which loses stones.
    SavesStones(u8),
    /// Nothing that can be counted.
    Improves,
    /// The game is lost whatever is played.
    DelaysDefeat,
}

impl Line {
    /// The start, then the position after each turn.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.turns.iter().scan(self.start, |position, &turn| {
            *position = position.play_unchecked(turn);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }
}

/// How many stones `side` has gained on the other at `start`, which is none, and after each of `turns`.
/// Those that are given in a vela go whatever is played, and so are no gain.
pub fn gains(start: Position, turns: &[Turn], side: Color) -> Vec<i32> {
    let (mut gains, mut sign) = (vec![0], if start.side_to_move() == side { 1 } else { -1 });
    let giving = start.role().map_or(0, |role| role.turns_left(start.into()));
    for (index, turn) in turns.iter().enumerate() {
        gains.push(
            gains[index]
                + if index < giving {
                    0
                } else {
                    sign * turn.taken().len() as i32
                },
        );
        sign = -sign;
    }
    gains
}
