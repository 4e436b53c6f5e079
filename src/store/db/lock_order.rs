//! The one order in which a transaction may take its locks.
//!
//! On PostgreSQL two transactions that take locks in different orders can deadlock. SQLite has one
//! writer and needs no locks, but debug builds check the order there too, so that every test does.

/// The kinds of lock, in the order in which a transaction takes them. A change to a row locks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LockRank {
    /// Every [`Lock`](super::Lock), all in one call.
    Named,
    Matches,
    OpeningSums,
    Tournaments,
    /// The end of every rated game waits for this one, so it is held for the least time.
    Ratings,
}
