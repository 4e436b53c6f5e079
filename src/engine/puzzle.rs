use std::{fmt, sync::LazyLock};

use crate::{
    model::PuzzleId,
    rules::{Position, Turn, Variant},
};

/// How far ahead one must look to solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    /// The captures that follow at once show the answer.
    Easy,
    /// It takes a turn or two more.
    Medium,
    /// It takes a longer line.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// In lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The difficulty with this [`name`](Self::name), in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }
}

/// A position of `standard` with one clearly best turn. It is displayed as its row in `assets/puzzles.tsv`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its number.
    pub id: PuzzleId,
    /// The solver is to move.
    pub position: Position,
    /// The turn to find.
    pub solution: Turn,
    /// How hard that is.
    pub difficulty: Difficulty,
}

const ROWS: &str = include_str!("../../assets/puzzles.tsv");

impl Puzzle {
    /// Every puzzle, by rising id.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| ROWS.lines().filter_map(Puzzle::from_row).collect());
        &ALL
    }

    /// The puzzle with this id.
    pub fn find(id: PuzzleId) -> Option<&'static Self> {
        Self::all().iter().find(|puzzle| puzzle.id == id)
    }

    /// Whether `turn` reaches the same position as the solution.
    pub fn is_solved_by(&self, turn: Turn) -> bool {
        self.position.try_play(turn) == Ok(self.position.play_unchecked(self.solution))
    }

    pub(crate) fn from_row(row: &str) -> Option<Self> {
        let mut cells = row.split('\t');
        let id = PuzzleId(cells.next()?.parse().ok()?);
        let difficulty = Difficulty::from_name(cells.next()?)?;
        let position = Position::parse(cells.next()?, Variant::Standard).ok()?;
        Some(Self { id, position, solution: position.parse_turn(cells.next()?).ok()?, difficulty })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t{}", self.id, self.difficulty.name(), self.position, self.solution)
    }
}
