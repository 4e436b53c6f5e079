//! Counts the database's work for tests, which can then hold it to a bound without timing anything.

use std::cell::RefCell;

thread_local! {
    static METER: RefCell<Meter> = RefCell::default();
}

/// What has been done on this thread, which an async test has to itself.
#[derive(Debug, Default)]
pub struct Meter {
    pub statements: usize,
    /// The most rows that one statement has changed, without those that went with them.
    pub largest_change: u64,
    pub matches_replayed: usize,
}

impl Meter {
    /// Returns what has been counted since the last call.
    pub fn take() -> Self {
        METER.take()
    }

    pub(in crate::store) fn note(change: impl FnOnce(&mut Self)) {
        METER.with_borrow_mut(change);
    }
}
