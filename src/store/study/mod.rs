//! What people keep while they learn: their lesson, their puzzles, their analysis boards and pasted
//! records, and the counts of the openings that have been played.

mod daily;
mod explorations;
mod lessons;
mod opening_counts;
mod pastes;
mod puzzles;
