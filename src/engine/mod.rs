//! The computer opponent and the coach: search, evaluation, endgame tables and puzzles.

pub(crate) mod book;
mod draws;
pub(crate) mod eval;
mod levels;
pub(crate) mod network;
mod niceness;
mod puzzle;
mod review;
pub(crate) mod search;
mod searchers;
pub(crate) mod tables;
#[cfg(test)]
mod tests;

pub(crate) use levels::CONTEMPT;
pub use puzzle::{Difficulty, Puzzle};
pub use review::{Review, TurningPoint};
pub use search::Engine;
pub use searchers::{Priority, Searchers};
pub use tables::Tables;
