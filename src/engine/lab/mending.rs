//! Changing the book so that a lost game is not played again.

use std::collections::HashSet;

use super::{hunt::Chase, openings::best_except};
use crate::{
    engine::{
        book::{Book, Opening},
        eval::Eval,
        search::{Engine, turn_to},
        tables::Tables,
    },
    rules::{Board, Position},
};

/// A position that scores less is given up, and the fault looked for earlier.
const TENABLE: Eval = -110;
/// A search of this part of the nodes rules out a position that scores less.
const HOPELESS: Eval = -250;
const GLANCE: u64 = 20;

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

    /// Other turns for the last position of a lost game in which the quarry had a tenable one.
    pub fn mend(&mut self, chase: &Chase, book: &Book) -> Option<Opening> {
        let steps = chase.game.positions().array_windows().rev();
        steps
            .filter(|[before, _]| before.side_to_move() == chase.quarry)
            .find_map(|&[position, played]| {
                self.refuted.insert(played.into());
                let old = book.results(position.into());
                let mut results = old.clone();
                results.retain(|result| !self.refuted.contains(result));
                if results.is_empty() {
                    results.push(self.way_out(position)?);
                }
                // The book's turn was passed over if it would have repeated a position.
                let turns = results
                    .iter()
                    .filter_map(|&next| turn_to(position, next))
                    .collect();
                (results != old).then_some(Opening { position, turns })
            })
    }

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
        best(self.nodes / GLANCE, HOPELESS)
            .and_then(|_| best(self.nodes, TENABLE))
            .map(|(next, _)| next.into())
    }
}
