//! `/puzzle`.

mod question;
mod solving;
mod themes;
mod verdicts;

pub use solving::PUZZLE;
pub(super) use solving::press;
pub(super) use verdicts::progress_line;
