//! people

mod blocks;
mod erasure;
mod players;
mod traces;

pub use players::{read_player, select_player};
