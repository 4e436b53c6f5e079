//! Players: their names and settings, whom they have blocked, the games that they have abandoned,
//! and what is deleted or kept when they are erased.

mod abandonments;
mod blocks;
mod erasure;
mod page_keys;
mod players;
mod traces;

pub use players::{read_player, select_player};
