//! The bot's own list of puzzles, from which the tests learn the solutions.

use fanorona_bot::rules::{Position, Turn};

use super::table::position;

pub const PUZZLES: &str = include_str!("../../assets/puzzles.tsv");

/// A row of the list. A step is one turn of the solver's.
pub struct Puzzle {
    pub id: i64,
    pub difficulty: &'static str,
    pub themes: &'static str,
    pub steps: usize,
    pub rating: i64,
    /// Each turn of both sides, with the position before it.
    line: Vec<(Position, Turn)>,
}

impl Puzzle {
    pub fn such_that(wanted: impl Fn(&Self) -> bool) -> Self {
        PUZZLES
            .lines()
            .skip(1)
            .map(Self::parse)
            .find(wanted)
            .unwrap()
    }

    fn parse(row: &'static str) -> Self {
        let cells: Vec<_> = row.split('\t').collect();
        let [
            id,
            difficulty,
            start,
            first,
            rest,
            themes,
            steps,
            rating,
            ..,
        ] = cells[..]
        else {
            panic!("{row:?} has too few cells")
        };

        let mut line = Vec::new();
        let mut before = position(start);
        for text in [first].into_iter().chain(rest.split_whitespace()) {
            let turn = before.parse_turn(text).unwrap();
            line.push((before, turn));
            before = before.try_play(turn).unwrap();
        }
        Self {
            id: id.parse().unwrap(),
            difficulty,
            themes,
            steps: steps.parse().unwrap(),
            rating: rating.parse().unwrap(),
            line,
        }
    }

    /// The position that the solver faces at this step.
    pub fn position(&self, step: usize) -> Position {
        self.line[2 * step].0
    }

    pub fn solution(&self, step: usize) -> Turn {
        self.line[2 * step].1
    }

    /// The opponent's answer to this step's solution.
    pub fn reply(&self, step: usize) -> Turn {
        self.line[2 * step + 1].1
    }

    /// The wrong turn that takes the most stones.
    pub fn wrong(&self, step: usize) -> Turn {
        let position = self.position(step);
        let solved = position.try_play(self.solution(step));
        position
            .turns()
            .into_iter()
            .filter(|&turn| position.try_play(turn) != solved)
            .max_by_key(|turn| turn.taken().len())
            .unwrap()
    }

    /// The turns of both sides.
    pub fn turns(&self) -> Vec<Turn> {
        self.line.iter().map(|&(_, turn)| turn).collect()
    }
}
