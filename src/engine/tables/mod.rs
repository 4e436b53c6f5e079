//! Endgame tables for `standard`: the result of best play in every position with few stones.

mod file;
mod layout;
mod solve;
#[cfg(test)]
pub(super) mod tests;
mod verdict;

use std::{
    io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Instant,
};

pub(crate) use self::{solve::Progress, verdict::Verdict};
use super::priority;
use crate::rules::{Board, Position, Variant};

pub(crate) const MOST_STONES: u8 = 6;
const SIZES: RangeInclusive<u8> = 2..=MOST_STONES;

/// The positions with one number of stones.
struct Table {
    layout: layout::Layout,
    entries: Vec<u8>,
}

/// A cheap handle to shared endgame tables. It is empty at first, and can gain tables while in use.
#[derive(Clone, Default)]
pub struct Tables(Arc<[OnceLock<Table>; MOST_STONES as usize + 1]>);

/// The state of the tables in a folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inspection {
    /// Every table of up to this many stones is sound. It is 0 if there are none.
    pub complete_up_to: u8,
    /// Files that would be ignored.
    pub damaged: Vec<PathBuf>,
}

/// How the positions with one split of the stones end, counting symmetric ones too.
pub(crate) struct Census {
    pub ours: usize,
    pub theirs: usize,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Tables {
    /// Returns at once. One thread of low priority loads every table in `folder`, and then builds those of up to
    /// `stones` stones that are missing or damaged.
    pub fn load_or_build_in_background(folder: &Path, stones: u8) -> Self {
        let (tables, folder) = (Self::default(), folder.to_owned());
        let shared = tables.clone();
        let thread = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .thread_name(|_| "tables".into())
            .panic_handler(|_| tracing::error!("building the endgame tables panicked"));
        let work = move || {
            priority::lower_for_this_thread();
            for (path, damage) in shared.load(&folder) {
                tracing::warn!(path = %path.display(), "ignoring an endgame table until it is built again: {damage}");
            }
            if let Err(error) = shared.build(&folder, stones, &|_| {}) {
                tracing::warn!(folder = %folder.display(), %error, "the endgame tables are in use but were not saved");
            }
            tracing::info!(stones = shared.complete_up_to(), "the endgame tables are ready");
        };
        match thread.build() {
            Ok(thread) => thread.spawn(work),
            Err(error) => tracing::error!(%error, "could not start a thread for the endgame tables"),
        }
        tables
    }

    /// Reads and checks every table in `folder`.
    pub fn inspect(folder: &Path) -> Inspection {
        let tables = Self::default();
        let damaged = tables.load(folder).into_iter().map(|(path, _)| path).collect();
        Inspection { complete_up_to: tables.complete_up_to(), damaged }
    }

    /// Every table of up to this many stones is ready. It is 0 if none is.
    pub fn complete_up_to(&self) -> u8 {
        SIZES.take_while(|&stones| self.slot(stones).get().is_some()).last().unwrap_or(0)
    }

    fn slot(&self, stones: u8) -> &OnceLock<Table> {
        &self.0[usize::from(stones)]
    }

    /// Takes in the sound tables in `folder`, and says what is wrong with the others.
    pub(crate) fn load(&self, folder: &Path) -> Vec<(PathBuf, file::Damage)> {
        let mut damaged = Vec::new();
        for stones in SIZES {
            match file::load(folder, stones) {
                Ok(Some(table)) => _ = self.slot(stones).set(table),
                Ok(None) => {}
                Err(damage) => damaged.push((file::path(folder, stones), damage)),
            }
        }
        damaged
    }

    /// Builds the tables of up to `most` stones that are not loaded, on the current rayon pool, and saves them.
    /// They are all built even if saving fails.
    pub(crate) fn build(&self, folder: &Path, most: u8, row_done: &(impl Fn(Progress) + Sync)) -> io::Result<()> {
        let mut saved = Ok(());
        for stones in SIZES.filter(|&stones| stones <= most && self.slot(stones).get().is_none()) {
            let started = Instant::now();
            let table = solve::solve(stones, self, row_done);
            tracing::debug!(stones, seconds = started.elapsed().as_secs_f32(), "built an endgame table");
            saved = saved.and(file::save(folder, stones, self.slot(stones).get_or_init(|| table)));
        }
        saved
    }

    pub(crate) fn probe(&self, position: Position) -> Option<Verdict> {
        (position.variant() == Variant::Standard).then(|| self.probe_board(position.into()))?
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
