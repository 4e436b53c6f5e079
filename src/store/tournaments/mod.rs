//! Tournaments, with their entrants, fixtures and byes.
//!
//! Whoever changes a tournament raises its revision first, which also holds its row until the
//! commit.

mod holds;
mod reading;
mod writing;

pub use reading::{TournamentTitle, Trophy};
