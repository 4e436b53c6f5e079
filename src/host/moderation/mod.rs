//! What moderators do to a server's games and players. Each act is logged in the transaction that
//! does it.
//!
//! - Needs: `matches`, `ratings`.
//! - Hears: expiry, of rulings that were never confirmed.
//! - Schedules: nothing.

mod bans;
mod log;
mod rulings;

pub use log::Moderation;
pub use rulings::{RulingOutcome, expire};
