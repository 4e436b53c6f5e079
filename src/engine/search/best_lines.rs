use crate::rules::Board;

/// More than the deepest search and every capture after it.
const PLIES: usize = 192;

/// For each node on the search's path, the best line found from it so far, last position first.
pub struct BestLines(Vec<Vec<Board>>);

impl BestLines {
    pub fn new() -> Self {
        Self(vec![Vec::new(); PLIES])
    }

    #[inline]
    pub fn clear(&mut self, ply: i32) {
        self.0[ply as usize].clear();
    }

    /// The line from `ply` is now `child`, which was searched last, and the line from there.
    pub fn prefer(&mut self, ply: i32, child: Board) {
        let ply = ply as usize;
        self.0.swap(ply, ply + 1);
        self.0[ply].push(child);
    }

    pub fn from(&self, ply: i32) -> impl Iterator<Item = Board> {
        self.0[ply as usize].iter().rev().copied()
    }
}
