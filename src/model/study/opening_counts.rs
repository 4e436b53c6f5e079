//! How often the first turns of games are played, and how those games end.

use std::ops::AddAssign;

use crate::{
    model::Match,
    rules::{Color, Position, Turn},
};

/// How many of a game's first turns are counted.
pub const OPENING_LENGTH: usize = 10;

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// Names a position, by whatever turns it was reached. It is stored, so its hash (FNV-1a) must
/// never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(pub i64);

impl PositionKey {
    pub fn of(position: Position) -> Self {
        let text = format!("{} {position}", position.variant());
        let mut hash = FNV_OFFSET_BASIS;
        for byte in text.bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
        Self(hash as i64)
    }
}

/// How many games had each result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultCounts {
    pub white_wins: i64,
    pub draws: i64,
    pub black_wins: i64,
}

impl ResultCounts {
    /// Counts so many `games` as won by `winner`, or as drawn if there is none.
    pub fn of(winner: Option<Color>, games: i64) -> Self {
        let mut counts = Self::default();
        match winner {
            Some(Color::White) => counts.white_wins = games,
            Some(Color::Black) => counts.black_wins = games,
            None => counts.draws = games,
        }
        counts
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
    /// The first turns, each with the position before it. A game without a result has none.
    pub fn counted_turns(&self) -> impl Iterator<Item = (PositionKey, Turn)> {
        let length = if self.has_result() && !self.is_damaged {
            OPENING_LENGTH
        } else {
            0
        };

        std::iter::zip(self.game.positions(), self.game.turns())
            .take(length)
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
