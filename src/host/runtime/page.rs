//! One page of a long list.

pub const PAGE_LENGTH: i64 = 10;

pub struct Page<T> {
    pub rows: Vec<T>,
    /// The first page is number 0.
    pub number: i64,
    pub pages: i64,
    /// How many rows come before this page.
    pub skipped: i64,
}

impl<T> Page<T> {
    /// The only page of an empty list.
    pub(in crate::host) fn empty() -> Self {
        Self::nearest(0, 0, PAGE_LENGTH)
    }

    /// The page nearest to `number`, with its rows still to be read.
    pub(in crate::host) fn nearest(number: i64, total_rows: i64, length: i64) -> Self {
        let pages = ((total_rows + length - 1) / length).max(1);
        let number = number.clamp(0, pages - 1);
        Self {
            rows: Vec::new(),
            number,
            pages,
            skipped: number * length,
        }
    }

    /// The page of a whole list that is nearest to `number`.
    pub fn of(all: Vec<T>, number: i64, length: i64) -> Self {
        let mut page = Self::nearest(number, all.len() as i64, length);
        page.rows = all
            .into_iter()
            .skip(page.skipped as usize)
            .take(length as usize)
            .collect();
        page
    }
}
