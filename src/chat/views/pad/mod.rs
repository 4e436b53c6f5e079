//! The move pad: a turn made by tapping. Its whole state travels in its buttons.

mod keys;
mod menu;
mod stage;
#[cfg(test)]
mod tests;
mod view;

pub use stage::{Progress, Stage};
pub use view::Pad;
