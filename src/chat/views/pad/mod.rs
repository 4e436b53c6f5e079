//! The move pad, on which a turn is made by tapping. Its whole state travels in its buttons.

mod buttons;
mod menu;
mod message;
mod stage;
#[cfg(test)]
mod tests;
mod text;
mod typing;
mod view;

pub use stage::{PadStage, TurnProgress};
pub use view::Pad;
