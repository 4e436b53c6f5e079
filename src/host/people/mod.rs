//! People: who is asking, their settings, whom they block, and erasing them.
//!
//! - Needs: `matches`, `places`, `ratings`.
//! - Hears: expiry, at which the traces of erased people are deleted.
//! - Schedules: nothing.

mod accounts;
mod blocks;
mod erasure;
mod recognition;

pub use accounts::People;
pub use blocks::Blocks;
pub use erasure::expire;
