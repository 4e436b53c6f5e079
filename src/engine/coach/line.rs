//! A few turns that show a player a point, and what they achieve.

use crate::rules::{Color, Position, Turn};

/// Turns that follow from a position, cut where their point is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The position before the first turn.
    pub start: Position,
    /// There are one to six, or seven to end the game. The longest puzzles have two more.
    pub turns: Vec<Turn>,
    /// The side that gets the payoff. It is the side to move, except in a refutation, whose first
    /// turn is the bad one.
    pub side: Color,
    pub payoff: Payoff,
}

/// What a line does for its side. Stones are counted over the whole line, those taken less those
/// lost.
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
    /// It gains nothing that can be counted.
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

/// How many stones `side` has gained on the other: 0 at `start`, and then after each of `turns`.
/// The stones that are given in a vela go whatever is played, and so are no gain.
pub fn gains(start: Position, turns: &[Turn], side: Color) -> Vec<i32> {
    let giving_turns = start.role().map_or(0, |role| role.turns_left(start.into()));
    let mut mover = start.side_to_move();
    let mut gain = 0;
    let mut gains = vec![gain];
    for (index, turn) in turns.iter().enumerate() {
        if index >= giving_turns {
            let taken = turn.taken().len() as i32;
            gain += if mover == side { taken } else { -taken };
        }
        gains.push(gain);
        mover = !mover;
    }
    gains
}
