//! The bot's words in each language, and the Markdown that they are set in.

mod bundles;
mod console_text;
pub(super) mod markup;
mod page_text;
mod phrases;
mod rule_errors;
mod spans;

pub use bundles::Words;
#[cfg(test)]
pub(super) use bundles::source;
pub use console_text::{ConsoleText, Mark};
pub use page_text::page_words;
pub use phrases::replay_of;
pub(super) use phrases::{points, side, stone_emoji};
pub use spans::{Span, spans};
