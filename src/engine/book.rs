//! The opening book. The first turns have the longest chains, so that is where a search sees least
//! far.

use std::{collections::HashMap, fmt, str::FromStr, sync::LazyLock};

use anyhow::Context;

use super::search::Root;
use crate::rules::{Board, Position, Turn, Variant};

const ROWS: &str = include_str!("../../assets/openings.tsv");
static BUILT_IN: LazyLock<Book> = LazyLock::new(|| ROWS.parse().unwrap_or_default());

/// A position of `standard` with its best turns. It is displayed as its row in
/// `assets/openings.tsv`.
#[derive(Clone)]
pub struct BookEntry {
    pub position: Position,
    pub turns: Vec<Turn>,
}

impl BookEntry {
    fn from_row(row: &str) -> Option<Self> {
        let (position, turns) = row.trim().split_once('\t')?;
        let position = Position::parse(position, Variant::Standard).ok()?;
        let turns = turns
            .split(' ')
            .map(|text| position.parse_turn(text).ok())
            .collect::<Option<_>>()?;
        Some(Self { position, turns })
    }

    fn results(&self) -> Vec<Board> {
        self.turns
            .iter()
            .map(|&turn| self.position.play_unchecked(turn).into())
            .collect()
    }
}

impl fmt::Display for BookEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns: Vec<_> = self.turns.iter().map(ToString::to_string).collect();
        write!(f, "{}\t{}", self.position, turns.join(" "))
    }
}

/// The best turns of some positions. It is parsed and displayed in the form of
/// `assets/openings.tsv`.
#[derive(Clone, Default)]
pub struct Book {
    entries: Vec<BookEntry>,
    /// The index in `entries` of each position.
    places: HashMap<Board, usize>,
}

impl Book {
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// The positions that its turns lead to from `board`.
    pub fn results(&self, board: Board) -> Vec<Board> {
        match self.places.get(&board) {
            Some(&place) => self.entries[place].results(),
            None => Vec::new(),
        }
    }

    /// Adds `entry`, in place of any that the book has for its position.
    pub fn enter(&mut self, entry: BookEntry) {
        let board = Board::from(entry.position);
        if let Some(&place) = self.places.get(&board) {
            self.entries[place] = entry;
        } else {
            self.places.insert(board, self.entries.len());
            self.entries.push(entry);
        }
    }
}

impl FromStr for Book {
    type Err = anyhow::Error;

    fn from_str(rows: &str) -> anyhow::Result<Self> {
        let mut book = Self::default();
        for (row, number) in rows.lines().zip(1..) {
            if row.trim().is_empty() || row.starts_with('#') {
                continue;
            }
            let entry = BookEntry::from_row(row)
                .with_context(|| format!("line {number} is not a position and its turns"))?;
            book.enter(entry);
        }
        Ok(book)
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# position\tturns")?;
        for entry in &self.entries {
            writeln!(f, "{entry}")?;
        }
        Ok(())
    }
}

impl Root {
    /// Leaves only the book's turns to choose from, if it has this position.
    pub fn keep_to_the_book(&mut self) {
        self.keep_to(Book::built_in());
    }

    /// Leaves only the turns of `book` to choose from, and says whether it had any.
    pub fn keep_to(&mut self, book: &Book) -> bool {
        let results = self.results_in(book);
        if !results.is_empty() {
            self.branches
                .retain(|branch| results.contains(&branch.board));
        }
        !results.is_empty()
    }

    /// The positions that the book's turns lead to.
    pub fn book_results(&self) -> Vec<Board> {
        self.results_in(Book::built_in())
    }

    fn results_in(&self, book: &Book) -> Vec<Board> {
        let mut results = book.results(self.board);
        // The book knows nothing of repetition.
        results
            .retain(|result| self.variant == Variant::Standard && !self.history.contains(result));
        results
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;

    #[test]
    fn every_row_is_read_and_has_a_position_of_its_own() {
        assert_eq!(Book::built_in().to_string(), ROWS);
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
            for turn in start.turns() {
                let position = start.play_unchecked(turn);
                let has_choice = position.turns().len() > 1;
                assert_eq!(
                    narrows(position),
                    variant == Variant::Standard && has_choice,
                    "{position}"
                );
            }
        }
    }
}
