//! Matches: starting one, finding one, acting on one, its clock, and the computer as an opponent.
//!
//! - Needs: no other feature. `host/results.rs` tells the others when a match ends.
//! - Hears: that a shard is connected or lost, and that a player was answered or was not.
//! - Schedules: `Job::Clock` and `Job::ComputerTurn`, with each transition.

mod actions;
mod admission;
mod clocks;
mod computer;
mod fair_play;
mod flags;
mod heartbeat;
mod lookup;
mod notices;
mod relocation;
mod start;
mod transitions;
mod watching;

pub use actions::{Matches, OfferResult, PlayResult};
pub use admission::{
    Occasion, check_admission, check_channel, check_free, check_not_banned, check_not_blocked,
    check_welcome, passes,
};
pub use clocks::Clocks;
pub use computer::Computer;
pub(super) use computer::note_first_win;
pub use fair_play::check_not_in_play;
pub use flags::{Lookout, PlainSight, check_clock};
pub use heartbeat::{catch_up, keep_heartbeat};
pub use lookup::Lookup;
pub use notices::queue_notice;
pub use start::{assign_colors, begin_match, store_new_match};
pub use transitions::{act, act_within, player_locks, unless_moot};
pub use watching::Watching;
