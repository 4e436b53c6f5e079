//! Sharing a few processors among everyone who wants a search.

mod schedule;
#[cfg(test)]
mod tests;
mod threads;

pub use schedule::Priority;
pub use threads::Searchers;
