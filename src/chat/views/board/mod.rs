//! The message that shows a match.

mod buttons;
mod message;

pub use buttons::{block_button, hint_button, learn_button, more_button, move_button};
pub use message::{MatchView, played};
