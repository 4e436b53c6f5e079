//! One endgame table.

use super::{blocks::CompressedBlocks, layout::TableLayout, verdict::Verdict};
use crate::rules::Board;

/// The positions with one number of stones.
pub struct Table {
    pub layout: TableLayout,
    pub entries: CompressedBlocks,
}

impl Table {
    #[inline]
    pub fn probe(&self, board: Board) -> Option<Verdict> {
        let byte = self.entries.get(self.layout.entry(board))?;
        Some(Verdict::from_byte(byte))
    }
}
