//! Counts the wins, draws and losses in the tables.

use std::io;

use super::{
    endings::Endings,
    layout::SectionListing,
    loaded::{SIZES, Tables},
    verdict::Verdict,
};

/// How the positions with one split of the stones end, counting symmetric ones too.
pub struct Census {
    pub ours: usize,
    pub theirs: usize,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Census {
    fn count(&mut self, section: &SectionListing<'_>, entries: &[u8]) {
        for row in section.rows() {
            let weight = row.weight();
            for offset in (0..row.len()).filter(|&offset| row.board(offset).is_some()) {
                match Verdict::from_byte(entries[row.start + offset]) {
                    Verdict::Win(_) => self.wins += weight,
                    Verdict::Draw => self.draws += weight,
                    Verdict::Loss(_) => self.losses += weight,
                }
            }
        }
    }
}

impl Tables {
    /// Counts every loaded table: the fewest stones first, and then the most lopsided splits.
    pub(crate) fn census(&self, endings: Endings) -> io::Result<Vec<Census>> {
        let mut all = Vec::new();
        for table in SIZES.filter_map(|stones| self.slot(endings, stones).get()) {
            let entries = table.entries.read_all()?;
            for (section, ours) in table.layout.list().iter().zip(1..) {
                let theirs = usize::from(table.layout.stones) - ours;
                let mut census = Census {
                    ours,
                    theirs,
                    wins: 0,
                    draws: 0,
                    losses: 0,
                };
                census.count(section, &entries);
                all.push(census);
            }
        }
        all.sort_by_key(|&Census { ours, theirs, .. }| (ours + theirs, ours.min(theirs), theirs));
        Ok(all)
    }
}
