//! The move pad, on which a turn is made by tapping. Its picture is the menu: each choice is
//! numbered on the board, and its key repeats the number. Its whole state travels in its buttons.

mod buttons;
mod choices;
mod message;
mod stage;
#[cfg(test)]
mod tests;
mod text;
mod typing;
mod view;

pub use stage::{PadStage, TurnProgress};
pub use view::Pad;
