//! The buttons of the analysis board.

use super::{
    GameRef, Path,
    field::{Field, Parts, named_field},
};
use crate::{
    model::{Cursor, ExplorationId, NodeId, PuzzleId, Rung, Stamped},
    rules::{ByColor, Color, Point, PointSet, Position, Variant},
};

buttons!(ExploreButton {
    /// Opens a board after this many of the game's turns.
    Game(game: GameRef, turns: usize) = "explore:game",
    Puzzle(puzzle: PuzzleId) = "explore:puzzle",
    Position(stones: Arrangement) = "explore:position",
    Show(spot: ExplorerSpot) = "explore:show",
    Tap(spot: ExplorerSpot, path: Path) = "pad:explore",
    Turns(spot: ExplorerSpot, page: usize) = "explore:turns",
    More(spot: ExplorerSpot) = "explore:more",
    /// Edits the stones. **Cancel** returns to `spot`, and the points of `rank` have keys.
    SetUp(spot: ExplorerSpot, stones: Arrangement, rank: Rank) = "explore:set",
    Copy(spot: ExplorerSpot) = "explore:copy",
    Post(spot: ExplorerSpot) = "explore:post",
    AskOpponent(spot: ExplorerSpot, color: Color) = "explore:level",
    Computer(spot: ExplorerSpot, color: Color, rung: Rung) = "explore:opponent",
    AskSide(spot: ExplorerSpot) = "explore:side",
    Challenge(spot: ExplorerSpot, color: Color) = "explore:challenge",
});

/// A place in the lines of one of the asker's analysis boards, and which way up they see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExplorerSpot {
    pub board: Stamped<ExplorationId>,
    pub cursor: Cursor,
    pub flipped: bool,
    /// Whether it is a board to think on in a live game, on which nothing is evaluated. Forging this
    /// gains nothing, as any other board is guarded.
    pub is_silent: bool,
}

impl ExplorerSpot {
    /// The same line after this many turns.
    pub const fn after(self, turns: usize) -> Self {
        Self {
            cursor: Cursor {
                turns,
                ..self.cursor
            },
            ..self
        }
    }
}

// Whether a board is flipped, and whether it is silent, share one part of an id.
named_field!((bool, bool) {
    "no" = (false, false),
    "yes" = (true, false),
    "sn" = (false, true),
    "sy" = (true, true),
});

impl Field for ExplorerSpot {
    fn read(parts: &mut Parts) -> Option<Self> {
        let board = Field::read(parts)?;
        let line = NodeId(Field::read(parts)?);
        let turns = Field::read(parts)?;
        let (flipped, is_silent) = Field::read(parts)?;
        Some(Self {
            board,
            cursor: Cursor { line, turns },
            flipped,
            is_silent,
        })
    }

    fn write(&self) -> String {
        format!(
            "{}:{}:{}:{}",
            self.board.write(),
            self.cursor.line.0,
            self.cursor.turns,
            (self.flipped, self.is_silent).write()
        )
    }
}

/// Stones on a board, which may be too many or too few for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    pub variant: Variant,
    pub stones: ByColor<PointSet>,
    pub side_to_move: Color,
}

impl From<Position> for Arrangement {
    fn from(position: Position) -> Self {
        let stones = ByColor::from_fn(|color| position.stones(color));
        Self {
            variant: position.variant(),
            stones,
            side_to_move: position.side_to_move(),
        }
    }
}

impl Field for Arrangement {
    fn read(parts: &mut Parts) -> Option<Self> {
        let variant = Variant::read(parts)?;
        let white = PointSet::read(parts)?;
        let black = PointSet::read(parts)?;
        let side_to_move = Color::read(parts)?;

        let overlapping = white & black;
        let off_board = (white | black) - variant.points();
        if !overlapping.is_empty() || !off_board.is_empty() {
            return None;
        }
        Some(Self {
            variant,
            stones: ByColor { white, black },
            side_to_move,
        })
    }

    fn write(&self) -> String {
        let parts = [
            self.variant.write(),
            self.stones.white.write(),
            self.stones.black.write(),
            self.side_to_move.write(),
        ];
        parts.join(":")
    }
}

/// A set of points is written as its bits, in hexadecimal.
impl Field for PointSet {
    fn read(parts: &mut Parts) -> Option<Self> {
        let bits = u64::from_str_radix(parts.next()?, 16).ok()?;
        Some(Self::from_bits(bits))
    }

    fn write(&self) -> String {
        format!("{:x}", self.bits())
    }
}

/// A rank of the board, counted from 0 as `Point::rank` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(pub u8);

impl Field for Rank {
    fn read(parts: &mut Parts) -> Option<Self> {
        let rank = parts.next()?.parse().ok()?;
        (rank < Point::RANKS).then_some(Self(rank))
    }

    fn write(&self) -> String {
        let Self(rank) = self;
        rank.to_string()
    }
}

named_field!(Color { "w" = Color::White, "b" = Color::Black });

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chat::controls::{Control, duplicate_id},
        model::{Exploration, Stamp},
    };

    #[test]
    fn the_longest_ids_fit_and_read_back() {
        let board = Stamped {
            id: ExplorationId(9_999_999_999),
            stamp: Stamp(1_000_000_000),
        };
        let cursor = Cursor {
            line: NodeId(Exploration::MOST_TURNS),
            turns: Exploration::MOST_TURNS,
        };
        let spot = ExplorerSpot {
            board,
            cursor,
            flipped: true,
            is_silent: false,
        };
        let set_ups = Variant::ALL
            .iter()
            .map(|variant| ExploreButton::SetUp(spot, variant.start().into(), Rank(4)));
        let path = Path::parse(&format!("a1{}.", "n".repeat(22))).unwrap();
        for button in set_ups.chain([ExploreButton::Tap(spot, path)]) {
            let id = duplicate_id(&button.id(), 24);
            assert!(
                id.len() <= 97,
                "{id} leaves no room for stones on the last points"
            );
            assert_eq!(ExploreButton::parse(&id), Some(button));
        }
    }

    #[test]
    fn stones_that_overlap_or_are_off_the_board_mean_nothing() {
        assert!(ExploreButton::parse("explore:position:dimy:1:10:w").is_some());
        for stones in [
            "dimy:1:20:w",
            "standard:1:200:w",
            "standard:3:1:w",
            "standard:1:2:x",
            "chess:1:2:w",
        ] {
            assert_eq!(
                ExploreButton::parse(&format!("explore:position:{stones}")),
                None,
                "{stones}"
            );
        }
    }
}
