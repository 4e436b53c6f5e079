//! Retrograde analysis.
//!
//! A capture is compulsory and leads to a smaller table, so one pass settles every position that has one. The rest
//! have only paikas, and are settled backwards from those, one turn of distance at a time. What is left is drawn.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use rayon::prelude::*;

use super::{
    layout::{Layout, Row, Section},
    loaded::Tables,
    table::Table,
    verdict::Verdict,
};
use crate::rules::{Board, Successor, Variant};

const RULES: Variant = Variant::Standard;

/// How far the building of a table has come.
#[derive(Clone, Copy)]
pub struct Progress {
    pub stones: u8,
    /// The pass over captures is 0. Each later one works back from the positions at that distance, less one.
    pub pass: u8,
    pub rows: usize,
}

/// Solves the positions of `stones` stones on the current rayon pool, calling `row_done` for each row of each pass.
/// `smaller` must hold every smaller table.
pub fn solve(stones: u8, smaller: &Tables, row_done: &(impl Fn(Progress) + Sync)) -> Table {
    let layout = Layout::new(stones);
    let solver = Solver { entries: (0..layout.len()).map(|_| AtomicU8::new(0)).collect(), layout: &layout };
    let rows: Vec<_> = layout.sections.iter().flat_map(Section::rows).collect();
    let run = |pass: u8, work: &(dyn Fn(&Row<'_>) + Sync)| {
        rows.par_iter().for_each(|row| {
            work(row);
            row_done(Progress { stones, pass, rows: rows.len() });
        });
    };

    run(0, &|row| solver.settle_captures(row, smaller));
    for distance in 0.. {
        let found = AtomicBool::new(false);
        run(distance + 1, &|row| {
            if solver.work_back(row, distance) {
                found.store(true, Relaxed);
            }
        });
        // Only blocked positions have distance 0, and there may be none.
        if distance > 0 && !found.into_inner() {
            break;
        }
    }
    let entries = solver.entries.into_iter().map(AtomicU8::into_inner).collect();
    Table { layout, entries }
}

struct Solver<'a> {
    layout: &'a Layout,
    /// Unsettled positions read as draws.
    entries: Vec<AtomicU8>,
}

impl Solver<'_> {
    fn get(&self, board: Board) -> Verdict {
        Verdict::from_byte(self.entries[self.layout.entry(board)].load(Relaxed))
    }

    fn settle_captures(&self, row: &Row<'_>, smaller: &Tables) {
        for offset in 0..row.len() {
            let Some(board) = row.board(offset) else { continue };
            let capturers = board.capturers(RULES);
            let mut verdict = match capturers {
                0 if board.is_blocked(RULES) => Verdict::Loss(0),
                0 => continue,
                _ => Verdict::Loss(1),
            };
            board.for_each_capture(RULES, capturers, |next| {
                if verdict != Verdict::Win(1) {
                    match smaller.probe_board(next.board) {
                        Some(Verdict::Loss(_)) => verdict = Verdict::Win(1),
                        Some(Verdict::Win(_)) => {}
                        Some(Verdict::Draw) | None => verdict = Verdict::Draw,
                    }
                }
            });
            self.entries[row.start + offset].store(verdict.to_byte(), Relaxed);
        }
    }

    /// Settles what can be settled a turn before the positions at `distance`, and says whether the row has any.
    fn work_back(&self, row: &Row<'_>, distance: u8) -> bool {
        let (lost, mut found) = (Verdict::Loss(distance).to_byte(), false);
        for (offset, entry) in self.entries[row.start..][..row.len()].iter().enumerate() {
            let byte = entry.load(Relaxed);
            if byte & !1 == lost
                && let Some(board) = row.board(offset)
            {
                found = true;
                // A paika undone is a paika by the side that has just moved.
                let settle = |undone: Successor| self.settle(undone.board.swapped(), byte == lost, distance);
                board.swapped().for_each_paika(RULES, settle);
            }
        }
        found
    }

    fn settle(&self, board: Board, can_win: bool, distance: u8) {
        if board.capturers(RULES) != 0 || self.get(board) != Verdict::Draw {
            return;
        }
        let verdict = if can_win {
            Verdict::Win(distance + 1)
        } else {
            // Wins found in this very pass are further off, and must wait for the next.
            let mut all_lose = true;
            board.for_each_paika(RULES, |next| {
                all_lose = all_lose && matches!(self.get(next.board), Verdict::Win(turns) if turns <= distance);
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
