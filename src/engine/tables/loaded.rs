//! The tables in memory.

use std::{
    ops::RangeInclusive,
    sync::{Arc, OnceLock},
};

use super::{layout::MOST_STONES, table::Table, verdict::Verdict};
use crate::rules::{Board, Position};

pub const SIZES: RangeInclusive<u8> = 2..=MOST_STONES;

/// A cheap handle to shared endgame tables. It is empty at first, and can gain tables while in use.
#[derive(Clone, Default)]
pub struct Tables(Arc<[OnceLock<Table>; MOST_STONES as usize + 1]>);

/// How the positions with one split of the stones end, counting symmetric ones too.
pub struct Census {
    pub ours: usize,
    pub theirs: usize,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Tables {
    /// Every table of up to this many stones is ready. It is 0 if none is.
    pub fn complete_up_to(&self) -> u8 {
        SIZES.take_while(|&stones| self.slot(stones).get().is_some()).last().unwrap_or(0)
    }

    pub(super) fn slot(&self, stones: u8) -> &OnceLock<Table> {
        &self.0[usize::from(stones)]
    }

    pub(crate) fn probe(&self, position: Position) -> Option<Verdict> {
        position.variant().has_standard_endings().then(|| self.probe_board(position.into()))?
    }

    #[inline]
    pub(crate) fn probe_board(&self, board: Board) -> Option<Verdict> {
        match board {
            Board { ours: 0, .. } => Some(Verdict::Loss(0)),
            Board { theirs: 0, .. } => Some(Verdict::Win(0)),
            _ => {
                let table = self.0.get(board.stones() as usize)?.get()?;
                Some(Verdict::from_byte(table.entries[table.layout.entry(board)]))
            }
        }
    }

    /// By number of stones, and within that the most lopsided splits first.
    pub(crate) fn census(&self) -> Vec<Census> {
        let mut all = Vec::new();
        for table in self.0.iter().filter_map(OnceLock::get) {
            for (section, ours) in table.layout.sections.iter().zip(1..) {
                let theirs = table.layout.sections.len() + 1 - ours;
                let mut census = Census { ours, theirs, wins: 0, draws: 0, losses: 0 };
                for row in section.rows() {
                    let weight = row.weight();
                    for offset in (0..row.len()).filter(|&offset| row.board(offset).is_some()) {
                        match Verdict::from_byte(table.entries[row.start + offset]) {
                            Verdict::Win(_) => census.wins += weight,
                            Verdict::Draw => census.draws += weight,
                            Verdict::Loss(_) => census.losses += weight,
                        }
                    }
                }
                all.push(census);
            }
        }
        all.sort_by_key(|&Census { ours, theirs, .. }| (ours + theirs, ours.min(theirs), theirs));
        all
    }
}
