use std::io;

use super::{blocks::Blocks, layout::Layout, verdict::Verdict};
use crate::rules::Board;

/// The positions with one number of stones.
pub struct Table {
    pub layout: Layout,
    pub entries: Entries,
}

pub enum Entries {
    /// The table could not be saved, so it is held in memory whole.
    Plain(Vec<u8>),
    Compressed(Blocks),
}

impl Table {
    #[inline]
    pub fn probe(&self, board: Board) -> Option<Verdict> {
        let entry = self.layout.entry(board);
        match &self.entries {
            Entries::Plain(entries) => Some(entries[entry]),
            Entries::Compressed(blocks) => blocks.get(entry),
        }
        .map(Verdict::from_byte)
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
