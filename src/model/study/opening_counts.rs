//! How often the first turns of games are played, and how those games end.

use std::ops::AddAssign;

use crate::{
    model::Match,
    rules::{Color, Position, Termination, Turn},
};

/// So many of a game's turns are counted.
pub const OPENING_LENGTH: usize = 10;

/// Names a position, by whatever turns it was reached. It is stored, so its hash (FNV-1a) must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(pub i64);

impl PositionKey {
    pub fn of(position: Position) -> Self {
        let text = format!("{} {position}", position.variant());
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, step) as i64)
    }
}

/// Numbers of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultCounts {
    pub white_wins: i64,
    pub draws: i64,
    pub black_wins: i64,
}

impl ResultCounts {
    /// So many games with this winner, or none.
    pub fn of(winner: Option<Color>, games: i64) -> Self {
        match winner {
            Some(Color::White) => Self {
                white_wins: games,
                ..Self::default()
            },
            None => Self {
                draws: games,
                ..Self::default()
            },
            Some(Color::Black) => Self {
                black_wins: games,
                ..Self::default()
            },
        }
    }

    pub const fn games(self) -> i64 {
        self.white_wins + self.draws + self.black_wins
    }
}

impl AddAssign for ResultCounts {
    fn add_assign(&mut self, other: Self) {
        self.white_wins += other.white_wins;
        self.draws += other.draws;
        self.black_wins += other.black_wins;
    }
}

impl Match {
    /// Its first turns with their positions, if it has a result.
    pub fn counted_turns(&self) -> impl Iterator<Item = (PositionKey, Turn)> {
        let counts = !self.is_damaged
            && self
                .outcome
                .is_some_and(|end| end.termination != Termination::Aborted);
        let turns = std::iter::zip(self.game.positions(), self.game.turns());
        turns
            .take(if counts { OPENING_LENGTH } else { 0 })
            .map(|(&position, &turn)| (PositionKey::of(position), turn))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn a_key_never_changes_and_tells_variants_apart() {
        assert_eq!(
            PositionKey::of(Variant::Standard.start()),
            PositionKey(5_103_663_561_279_437_210)
        );
        assert_ne!(
            PositionKey::of(Variant::Simple.start()),
            PositionKey::of(Variant::Standard.start())
        );
    }
}
