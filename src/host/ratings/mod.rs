//! Ratings, the ledger behind them, leaderboards and profiles.
//!
//! - Needs: no other feature.
//! - Hears: that a match ended, which it rates.
//! - Schedules: `Job::RankAfter`, which an upgrade starts, until everyone is ranked anew;
//!   `Job::RateAgain`, which a void starts, until all later games are rated again.

mod leaderboards;
mod ranking;
mod replaying;
mod settling;
mod standings;
mod voiding;

pub use leaderboards::{Champions, Leaderboard};
pub use ranking::{rank_players_after, set_listed};
pub use replaying::{rate_again, rate_slices};
pub use settling::settle;
pub use standings::{Profile, Standings};
pub use voiding::void;
