//! What moderators do to a server's games and players. Each act is logged in the transaction that
//! does it.
//!
//! - Needs: `matches`, `ratings`.
//! - Hears: expiry, of rulings that were never confirmed.
//! - Schedules: `Job::VoidAll`, until all of a player's games are void.

mod bans;
mod finding;
mod log;
mod rulings;
mod stakes;
mod voids;

pub use finding::FoundPlayer;
pub use log::{Moderation, write_to_log};
pub use rulings::{RulingOutcome, expire};
pub use voids::void_all;
