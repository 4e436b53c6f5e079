//! The computer opponent and the coach: search, evaluation, endgame tables and puzzles, and the
//! tools that make them.

pub(crate) mod book;
mod coach;
mod draws;
mod eval;
pub(crate) mod lab;
mod levels;
mod network;
mod niceness;
pub(crate) mod proof;
mod prospect;
mod puzzles;
mod resigning;
mod search;
mod searchers;
mod survey;
pub(crate) mod tables;
#[cfg(test)]
mod tests;

pub use coach::{Advice, Line, Payoff, Retry, Review, TurningPoint};
pub use proof::{GameProof, Proved};
pub use prospect::Prospect;
pub use puzzles::{DailyPuzzles, Difficulty, Puzzle};
pub use search::Engine;
pub use searchers::{Priority, Searchers};
pub use survey::{Candidate, Survey};
pub use tables::Tables;
