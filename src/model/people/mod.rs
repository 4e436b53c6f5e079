//! Players with their settings, and the little that is kept of a person after erasure.

mod player;
mod trace;

pub use player::{Identity, Player, PlayerSettings};
pub use trace::{ABANDONMENT_MEMORY, Fingerprint, SPAM_WINDOW, Trace};
