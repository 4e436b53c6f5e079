//! One endgame table, in memory or on disk.

use std::io;

use super::{blocks::CompressedBlocks, layout::TableLayout, verdict::Verdict};
use crate::rules::Board;

/// The positions with one number of stones.
pub struct Table {
    pub layout: TableLayout,
    pub entries: Entries,
}

pub enum Entries {
    /// The table could not be saved, so it is held in memory whole.
    Plain(Vec<u8>),
    Compressed(CompressedBlocks),
}

impl Table {
    #[inline]
    pub fn probe(&self, board: Board) -> Option<Verdict> {
        let entry = self.layout.entry(board);
        let byte = match &self.entries {
            Entries::Plain(entries) => entries[entry],
            Entries::Compressed(blocks) => blocks.get(entry)?,
        };
        Some(Verdict::from_byte(byte))
    }

    pub const fn fits_in_memory(&self) -> bool {
        match &self.entries {
            Entries::Plain(_) => true,
            Entries::Compressed(blocks) => blocks.fits_in_memory(),
        }
    }

    pub fn read_all(&self) -> io::Result<Vec<u8>> {
        match &self.entries {
            Entries::Plain(entries) => Ok(entries.clone()),
            Entries::Compressed(blocks) => blocks.read_all(),
        }
    }
}
