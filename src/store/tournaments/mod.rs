//! Tournaments, with their entrants, fixtures, byes and threads.
//!
//! Whoever changes a tournament raises its revision first, which also holds its row until the
//! commit.

mod holds;
mod posters;
mod reading;
mod results;
mod threads;
mod writing;

pub use reading::{TournamentTitle, Trophy};
