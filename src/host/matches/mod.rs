//! matches

mod actions;
mod admission;
mod clocks;
mod computer;
mod fair_play;
mod lookup;
mod start;
mod transitions;

pub use actions::Matches;
pub use actions::{OfferResult, PlayResult};
pub use admission::check_not_banned;
pub use clocks::Clocks;
pub use computer::Computer;
pub use fair_play::check_not_in_play;
pub use lookup::Lookup;
pub use start::{begin_match, seat, store_new_match};
pub use transitions::{act, act_within, unless_moot};
