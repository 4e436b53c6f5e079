//! study

mod explorations;
mod lessons;
mod opening_counts;
mod pastes;
mod puzzles;
