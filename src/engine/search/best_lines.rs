//! The principal variation, collected as the search goes.

use crate::rules::Board;

/// This is more than the deepest search and every capture after it.
const PLIES: usize = 192;

/// For each node on the search's path, the best line found from it so far, last position first.
pub struct BestLines {
    by_ply: Vec<Vec<Board>>,
}

impl BestLines {
    pub fn new() -> Self {
        Self {
            by_ply: vec![Vec::new(); PLIES],
        }
    }

    #[inline]
    pub fn clear(&mut self, ply: i32) {
        self.by_ply[ply as usize].clear();
    }

    /// Makes the line from `ply` begin with `child`, which was searched last, and go on with its
    /// line.
    pub fn prefer(&mut self, ply: i32, child: Board) {
        let ply = ply as usize;
        self.by_ply.swap(ply, ply + 1);
        self.by_ply[ply].push(child);
    }

    pub fn line_from(&self, ply: i32) -> impl Iterator<Item = Board> {
        self.by_ply[ply as usize].iter().rev().copied()
    }
}
