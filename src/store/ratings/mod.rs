//! ratings

mod bands;
mod leaderboard;
mod ledger;
mod pools;
mod seasons;

pub use ledger::{LedgerEntry, LedgerGame};
pub use pools::PoolRating;
