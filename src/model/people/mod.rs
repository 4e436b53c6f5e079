//! people

mod player;
mod trace;

pub use player::{Identity, Player, PlayerSettings};
pub use trace::{Fingerprint, SPAM_WINDOW, Trace};
