//! How a search gives way to other searches.

use super::hash_table::HashTable;

/// Lets an engine share processors and memory with others. Both calls may block, and neither
/// changes a result.
pub trait Pacer: Send {
    /// Called before `hash` is sized for work of about `nodes` nodes. It may be swapped for
    /// another.
    fn make_room(&self, nodes: u64, hash: &mut HashTable);

    /// Called every thousand nodes or so. It returns false if the job has been cancelled, which
    /// ends the search.
    fn may_go_on(&self) -> bool;
}
