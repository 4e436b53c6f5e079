//! The search for the best turn.

mod deepening;
mod hash_table;
mod limits;
mod ordering;
mod pacer;
mod root;
mod tree;

pub use deepening::{Engine, Report};
pub(super) use hash_table::HashTable;
pub use limits::Limits;
pub(super) use pacer::Pacer;
pub use root::{Root, turn_to};
