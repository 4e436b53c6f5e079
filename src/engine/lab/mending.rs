//! Changing the book so that a lost game is not played again.

use std::collections::HashSet;

use super::{hunt::HuntGame, openings::best_except};
use crate::{
    engine::{
        book::{Book, BookEntry},
        eval::Eval,
        search::{Engine, turn_to},
        tables::Tables,
    },
    rules::{Board, Position},
};

/// A position that scores less than this is given up, and the fault is looked for earlier.
const TENABLE: Eval = -110;
/// A position that scores less than this in a quick search gets no full one.
const HOPELESS: Eval = -250;
/// The quick search has the nodes of the full one, divided by this.
const QUICK_SEARCH_DIVISOR: u64 = 20;

pub struct Mender {
    engine: Engine,
    nodes: u64,
    /// Positions from which the other side, which is to move, has won.
    refuted: HashSet<Board>,
}

impl Mender {
    pub fn new(tables: &Tables, nodes: u64) -> Self {
        Self {
            engine: Engine::new(tables.clone()),
            nodes,
            refuted: HashSet::new(),
        }
    }

    /// A new entry for the last position of a lost game in which the book's side had a tenable
    /// turn.
    pub fn mend(&mut self, lost: &HuntGame, book: &Book) -> Option<BookEntry> {
        for &[position, played] in lost.game.positions().array_windows().rev() {
            if position.side_to_move() != lost.book_side {
                continue;
            }
            self.refuted.insert(played.into());
            if let Some(entry) = self.new_entry(position, book) {
                return Some(entry);
            }
        }
        None
    }

    /// The book's turns for `position` without the refuted ones, or else the best other turn.
    fn new_entry(&mut self, position: Position, book: &Book) -> Option<BookEntry> {
        let old = book.results(position.into());
        let mut results = old.clone();
        results.retain(|result| !self.refuted.contains(result));
        if results.is_empty() {
            results.push(self.way_out(position)?);
        }

        // The book's turn was passed over if it would have repeated a position.
        if results == old {
            return None;
        }
        let turns = results
            .iter()
            .filter_map(|&next| turn_to(position, next))
            .collect();
        Some(BookEntry { position, turns })
    }

    /// The position after the best turn that is not refuted, if that is tenable.
    fn way_out(&mut self, position: Position) -> Option<Board> {
        let results = position
            .turns()
            .into_iter()
            .map(|turn| Board::from(position.play_unchecked(turn)));
        let refuted: Vec<_> = results
            .filter(|result| self.refuted.contains(result))
            .collect();
        let mut best = |nodes, least| {
            best_except(position, &refuted, &mut self.engine, nodes)
                .filter(|&(_, score)| score >= least)
        };
        best(self.nodes / QUICK_SEARCH_DIVISOR, HOPELESS)?;
        let (next, _) = best(self.nodes, TENABLE)?;
        Some(next.into())
    }
}
