//! The solver's first pass. A capture is compulsory and leads to a smaller table, so every position
//! that has one is settled at once.

use rayon::prelude::*;

use super::{
    layout::{Section, TableLayout, TableRow},
    matrix::set_bits,
    verdict::Verdict,
};
use crate::rules::{Board, Variant};

/// The entry of a position that has only paikas, and is not settled yet. It reads as a draw.
pub const OPEN: u8 = 1;
/// The entry where the two sides overlap. It reads as a win, so that no paika leads there by choice.
pub const UNUSED: u8 = u8::MAX;

/// Every smaller table, from two stones up, with all its entries.
pub type SmallerTables<'a> = [(&'a TableLayout, Vec<u8>)];

pub struct CapturePass<'a> {
    pub variant: Variant,
    pub smaller: &'a SmallerTables<'a>,
}

impl CapturePass<'_> {
    /// Returns the section's entries, and its positions that have no turn at all. It tells `row_done`
    /// the length of each row.
    pub fn run(&self, section: &Section, row_done: impl Fn(usize) + Sync) -> (Vec<u8>, Vec<Board>) {
        let listing = section.list();
        let rows: Vec<_> = listing.rows().collect();
        let mut entries = vec![0; section.len()];
        let blocked = entries
            .par_chunks_mut(section.row_length)
            .zip(&rows)
            .flat_map_iter(|(entries, row)| {
                let blocked = self.settle_row(row, entries);
                row_done(entries.len());
                blocked
            })
            .collect();
        (entries, blocked)
    }

    fn settle_row(&self, row: &TableRow<'_>, entries: &mut [u8]) -> Vec<Board> {
        let mut blocked = Vec::new();
        for (offset, entry) in entries.iter_mut().enumerate() {
            let Some(board) = row.board(offset) else {
                *entry = UNUSED;
                continue;
            };
            *entry = match board.capturers(self.variant) {
                0 if board.is_blocked(self.variant) => {
                    blocked.push(board);
                    Verdict::Loss(0).to_byte()
                }
                0 => OPEN,
                capturers => self.best_capture(board, capturers).to_byte(),
            };
        }
        blocked
    }

    fn best_capture(&self, board: Board, capturers: u64) -> Verdict {
        let mut verdict = Verdict::Loss(1);
        for capturer in set_bits(capturers) {
            board.for_each_capture(self.variant, 1 << capturer, |next| {
                if verdict != Verdict::Win(1) {
                    match self.after_capture(next.board) {
                        Verdict::Loss(_) => verdict = Verdict::Win(1),
                        Verdict::Win(_) => {}
                        Verdict::Draw => verdict = Verdict::Draw,
                    }
                }
            });
            if verdict == Verdict::Win(1) {
                break;
            }
        }
        verdict
    }

    #[inline]
    fn after_capture(&self, board: Board) -> Verdict {
        if board.ours == 0 {
            return Verdict::Loss(0);
        }
        let (layout, entries) = &self.smaller[board.stones() as usize - 2];
        Verdict::from_byte(entries[layout.entry(board)])
    }
}
