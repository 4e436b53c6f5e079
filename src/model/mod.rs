//! Plain data and pure logic. Nothing here does I/O or reads a clock.

mod level;
mod theme;

pub use level::Level;
pub use theme::Theme;
