//! The search for the best turn.

mod best_lines;
mod deepening;
mod giving;
mod hash_table;
mod limits;
mod node;
mod ordering;
mod pacer;
mod report;
mod root;
mod tree;

pub use deepening::Engine;
pub(super) use hash_table::HashTable;
pub use limits::Limits;
pub(super) use pacer::Pacer;
pub use report::Report;
pub use root::{Root, turn_to};
