//! The computer opponent and the coach: search, evaluation, endgame tables and puzzles.

pub(crate) mod book;
mod draws;
mod levels;
pub(crate) mod network;
mod pool;
mod priority;
mod puzzle;
mod review;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod symmetry;
pub(crate) mod tables;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use levels::CONTEMPT;
pub use pool::Pool;
pub use puzzle::{Difficulty, Puzzle};
pub use review::{Review, TurningPoint};
pub use tables::Tables;

use self::{network::Network, search::HashTable};

/// One thread's searcher. Its methods block, so the bot reaches it through a [`Pool`].
pub struct Engine {
    tables: Tables,
    hash: HashTable,
    /// Replaces the built-in network, to try a new one.
    network: Option<Arc<Network>>,
}

impl Engine {
    /// Allocates nothing until the first search.
    pub fn new(tables: Tables) -> Self {
        Self { tables, hash: HashTable::default(), network: None }
    }

    pub(crate) fn with_network(self, network: Option<Arc<Network>>) -> Self {
        Self { network, ..self }
    }

    /// Forgets earlier searches, and makes room for one of about `nodes` nodes.
    pub(crate) fn reset(&mut self, nodes: u64) {
        self.hash.reset(nodes);
    }
}
