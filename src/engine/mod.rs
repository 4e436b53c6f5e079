//! The computer opponent and the coach: search, evaluation, endgame tables and puzzles.

pub(crate) mod book;
mod draws;
pub(crate) mod eval;
mod levels;
pub(crate) mod network;
mod niceness;
mod pool;
mod puzzle;
mod review;
pub(crate) mod search;
mod searchers;
pub(crate) mod tables;
#[cfg(test)]
mod tests;

pub(crate) use levels::CONTEMPT;
pub use pool::Pool;
pub use puzzle::{Difficulty, Puzzle};
pub use review::{Review, TurningPoint};
pub use search::Engine;
#[expect(unused_imports, reason = "the host still goes through `Pool`")]
pub use searchers::{Priority, QueueFull, Searchers};
pub use tables::Tables;
