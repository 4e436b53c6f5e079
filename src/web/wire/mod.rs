//! Writes `chat`'s messages as the JSON that `assets/web/types.js` describes.

mod board;
mod choices;
mod screen;
mod text;

pub use screen::{aside, look, screen, signal};
