//! The opening book. The first turns have the longest chains, so that is where a search sees least far.

use std::{collections::HashMap, fmt, sync::LazyLock};

use super::search::Root;
use crate::rules::{Board, Position, Turn, Variant};

const ROWS: &str = include_str!("../../assets/openings.tsv");

/// A position of `standard` with its best turns. It is displayed as its row in `assets/openings.tsv`.
pub struct Opening {
    pub position: Position,
    pub turns: Vec<Turn>,
}

impl Opening {
    fn from_row(row: &str) -> Option<Self> {
        let (position, turns) = row.split_once('\t')?;
        let position = Position::parse(position, Variant::Standard).ok()?;
        let turns = turns.split(' ').map(|text| position.parse_turn(text).ok()).collect::<Option<_>>()?;
        Some(Self { position, turns })
    }

    fn results(&self) -> Vec<Board> {
        self.turns.iter().map(|&turn| self.position.play_unchecked(turn).into()).collect()
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns: Vec<_> = self.turns.iter().map(ToString::to_string).collect();
        write!(f, "{}\t{}", self.position, turns.join(" "))
    }
}

static BOOK: LazyLock<HashMap<Board, Vec<Board>>> = LazyLock::new(|| {
    ROWS.lines().filter_map(Opening::from_row).map(|opening| (opening.position.into(), opening.results())).collect()
});

impl Root {
    /// Leaves only the book's turns to choose from, if it has this position.
    pub fn keep_to_the_book(&mut self) {
        // The book knows nothing of repetition.
        let is_fresh = self.variant == Variant::Standard && self.history.len() < 4;
        if let Some(results) = BOOK.get(&self.board).filter(|_| is_fresh) {
            self.branches.retain(|branch| results.contains(&branch.board));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;

    #[test]
    fn every_row_is_read_and_has_a_position_of_its_own() {
        assert_eq!(BOOK.len() + 1, ROWS.lines().count());
        for row in ROWS.lines().skip(1) {
            assert_eq!(Opening::from_row(row).unwrap().to_string(), row);
        }
    }

    #[test]
    fn it_answers_every_first_turn_of_standard_and_no_other_variant() {
        let narrows = |position| {
            let mut root = Root::latest(&Game::new(position));
            let all = root.branches.len();
            root.keep_to_the_book();
            (1..all).contains(&root.branches.len())
        };
        for &variant in Variant::ALL {
            let start = variant.start();
            for position in start.turns().into_iter().map(|turn| start.play_unchecked(turn)) {
                let has_choice = position.turns().len() > 1;
                assert_eq!(narrows(position), variant == Variant::Standard && has_choice, "{position}");
            }
        }
    }
}
