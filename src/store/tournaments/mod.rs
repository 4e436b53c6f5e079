//! tournaments

mod reading;
mod writing;

pub use reading::{TournamentTitle, Trophy};
