//! Solves a table by retrograde analysis.
//!
//! A capture is compulsory and leads to a smaller table, so one pass settles every position that
//! has one. The rest have only paikas, and are settled backwards from those, one turn of distance
//! at a time. What is left is drawn.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use rayon::prelude::*;

use super::{
    layout::{SectionListing, TableLayout, TableRow},
    verdict::Verdict,
};
use crate::rules::{Board, Successor, Variant};

/// How far the building of a table has come.
#[derive(Clone, Copy)]
pub struct BuildProgress {
    pub stones: u8,
    /// Pass 0 settles the captures. Pass `n` works back from the positions at distance `n - 1`.
    pub pass: u8,
    pub rows: usize,
}

/// Returns the entries for `layout`. It runs on the current rayon pool, and calls `row_done` for
/// each row of each pass. `smaller` holds every smaller table, from two stones up.
pub fn solve(
    layout: &TableLayout,
    smaller: &[(&TableLayout, Vec<u8>)],
    row_done: &(impl Fn(BuildProgress) + Sync),
) -> Vec<u8> {
    let solver = Solver {
        variant: layout.endings.rules(),
        layout,
        smaller,
        entries: (0..layout.len()).map(|_| AtomicU8::new(0)).collect(),
    };
    let sections = layout.list();
    let rows: Vec<_> = sections.iter().flat_map(SectionListing::rows).collect();
    let run_pass = |pass: u8, work: &(dyn Fn(&TableRow<'_>) + Sync)| {
        rows.par_iter().for_each(|row| {
            work(row);
            row_done(BuildProgress {
                stones: layout.stones,
                pass,
                rows: rows.len(),
            });
        });
    };

    run_pass(0, &|row| solver.settle_captures(row));
    for distance in 0.. {
        let found = AtomicBool::new(false);
        run_pass(distance + 1, &|row| {
            if solver.work_back(row, distance) {
                found.store(true, Relaxed);
            }
        });
        // Only blocked positions have distance 0, and there may be none.
        if distance > 0 && !found.into_inner() {
            break;
        }
    }
    let mut entries: Vec<_> = solver
        .entries
        .into_iter()
        .map(AtomicU8::into_inner)
        .collect();
    // An unused entry that repeats its neighbour costs nothing once compressed.
    for row in &rows {
        for offset in (1..row.len()).filter(|&offset| row.board(offset).is_none()) {
            entries[row.start + offset] = entries[row.start + offset - 1];
        }
    }
    entries
}

struct Solver<'a> {
    variant: Variant,
    layout: &'a TableLayout,
    smaller: &'a [(&'a TableLayout, Vec<u8>)],
    /// Unsettled positions read as draws.
    entries: Vec<AtomicU8>,
}

impl Solver<'_> {
    fn get(&self, board: Board) -> Verdict {
        Verdict::from_byte(self.entries[self.layout.entry(board)].load(Relaxed))
    }

    fn after_capture(&self, board: Board) -> Verdict {
        if board.ours == 0 {
            return Verdict::Loss(0);
        }
        let (layout, entries) = &self.smaller[board.stones() as usize - 2];
        Verdict::from_byte(entries[layout.entry(board)])
    }

    /// Settles the positions of `row` that have a capture, or no turn at all.
    fn settle_captures(&self, row: &TableRow<'_>) {
        for offset in 0..row.len() {
            let Some(board) = row.board(offset) else {
                continue;
            };
            let capturers = board.capturers(self.variant);
            let mut verdict = match capturers {
                0 if board.is_blocked(self.variant) => Verdict::Loss(0),
                0 => continue,
                _ => Verdict::Loss(1),
            };
            board.for_each_capture(self.variant, capturers, |next| {
                if verdict != Verdict::Win(1) {
                    match self.after_capture(next.board) {
                        Verdict::Loss(_) => verdict = Verdict::Win(1),
                        Verdict::Win(_) => {}
                        Verdict::Draw => verdict = Verdict::Draw,
                    }
                }
            });
            self.entries[row.start + offset].store(verdict.to_byte(), Relaxed);
        }
    }

    /// Settles what can be settled a turn before the positions at `distance`, and says whether the
    /// row has any.
    fn work_back(&self, row: &TableRow<'_>, distance: u8) -> bool {
        let lost = Verdict::Loss(distance).to_byte();
        let mut found = false;
        for (offset, entry) in self.entries[row.start..][..row.len()].iter().enumerate() {
            let byte = entry.load(Relaxed);
            let is_won_or_lost_at_distance = byte & !1 == lost;
            if is_won_or_lost_at_distance && let Some(board) = row.board(offset) {
                found = true;
                // A paika undone is a paika by the side that has just moved.
                let settle =
                    |undone: Successor| self.settle(undone.board.swapped(), byte == lost, distance);
                board.swapped().for_each_paika(self.variant, settle);
            }
        }
        found
    }

    /// Settles `board` if it can. It has a paika to a position at `distance`, and `can_win` says
    /// that the opponent loses there.
    fn settle(&self, board: Board, can_win: bool, distance: u8) {
        if board.capturers(self.variant) != 0 || self.get(board) != Verdict::Draw {
            return;
        }
        let verdict = if can_win {
            Verdict::Win(distance + 1)
        } else {
            // Wins found in this very pass are further off, and must wait for the next.
            let mut all_lose = true;
            board.for_each_paika(self.variant, |next| {
                all_lose = all_lose
                    && matches!(self.get(next.board), Verdict::Win(turns) if turns <= distance);
            });
            if !all_lose {
                return;
            }
            Verdict::Loss(distance + 1)
        };
        for entry in self.layout.entries(board) {
            self.entries[entry].store(verdict.to_byte(), Relaxed);
        }
    }
}
