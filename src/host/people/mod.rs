//! People: who is asking, their settings, whom they block, their keys to the page, and erasing them.
//!
//! - Needs: `matches`, `places`, `ratings`.
//! - Hears: expiry, at which the traces of erased people and old keys are deleted.
//! - Schedules: nothing.

mod accounts;
mod blocks;
mod erasure;
mod page_keys;
mod recognition;

pub use accounts::People;
pub use blocks::Blocks;
pub use erasure::expire;
pub use page_keys::{PageKeys, PageSecret, SignedIn};
