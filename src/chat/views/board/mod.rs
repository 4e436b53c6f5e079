//! The message that shows a match.

mod buttons;
mod message;
mod result;

pub use buttons::{
    block_button, ending_buttons, games_button, hint_button, learn_button, more_button,
    move_button, next_game_button, open_button, opponents_button, ready_buttons, rematch_button,
};
pub use message::{MatchView, played};
