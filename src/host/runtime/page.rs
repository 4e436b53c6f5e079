//! One page of a long list.

pub const PAGE_LENGTH: i64 = 10;

pub struct Page<T> {
    pub rows: Vec<T>,
    /// The first page is number 0.
    pub number: i64,
    pub pages: i64,
}

impl<T> Page<T> {
    /// The only page of an empty list.
    pub(in crate::host) fn empty() -> Self {
        Self::nearest(0, 0)
    }

    /// The page nearest to `number`, with its rows still to be read.
    pub(in crate::host) fn nearest(number: i64, total_rows: i64) -> Self {
        let pages = ((total_rows + PAGE_LENGTH - 1) / PAGE_LENGTH).max(1);
        Self {
            rows: Vec::new(),
            number: number.clamp(0, pages - 1),
            pages,
        }
    }

    /// How many rows come before this page.
    pub(in crate::host) const fn skipped(&self) -> i64 {
        self.number * PAGE_LENGTH
    }
}
