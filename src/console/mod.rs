//! The console front end: the bot's commands in a terminal, or from a pipe.

mod diagram;
mod dialogue;
mod keyboard;
mod picture;
mod plain;
mod screen;
mod shorthand;
mod typed;

pub use dialogue::run;
pub use screen::Screen;
