//! The computer opponent and the coach: search, evaluation, endgame tables and puzzles, and the tools that make them.

mod book;
mod coach;
mod draws;
mod eval;
pub(crate) mod lab;
mod levels;
mod network;
mod niceness;
mod puzzles;
mod search;
mod searchers;
pub(crate) mod tables;
#[cfg(test)]
mod tests;

#[expect(unused_imports, reason = "the chat does not word these yet")]
pub use coach::{Advice, Line, Payoff, Retry};
pub use coach::{Review, TurningPoint};
#[expect(unused_imports, reason = "the chat does not word it yet")]
pub use puzzles::Theme;
pub use puzzles::{Difficulty, Puzzle};
pub use search::Engine;
pub use searchers::{Priority, Searchers};
pub use tables::Tables;
