//! Everything that is said to players, and how other people's text is kept from being read as markup.

mod bundles;
mod console_text;
pub(super) mod markup;
mod phrases;
mod rule_errors;

pub use bundles::Words;
#[cfg(test)]
pub(super) use bundles::source;
pub use console_text::{ConsoleText, Mark};
pub use phrases::replay_of;
pub(super) use phrases::{ball, points, side};
