//! Players: their names and settings, whom they have blocked, the games that they have abandoned,
//! and what is deleted or kept when they are erased.

mod abandonments;
mod blocks;
mod erasure;
mod names;
mod page_keys;
mod players;
mod traces;

pub use names::KnownNames;
pub use players::{read_player, select_player};
