//! Loading the tables from a folder, and building those that it lacks.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Instant,
};

use super::{
    blocks::MemoryBudget,
    endings::Endings,
    file,
    layout::TableLayout,
    loaded::{SIZES, Tables},
    packing::Packed,
    placements::MOST_STONES,
    solve::{self, BuildProgress},
};
use crate::{engine::niceness, rules::Variant};

/// The state of the tables in a folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inspection {
    /// Every table of `standard` up to this many stones is sound. It is 0 if there are none.
    pub complete_up_to: u8,
    pub has_all_of_dimy: bool,
    /// The files that are damaged or in another format, and so would be ignored.
    pub damaged: Vec<PathBuf>,
}

/// Sets its flag when dropped, so that nobody waits for a thread that has failed.
struct DoneOnDrop {
    flag: Arc<OnceLock<()>>,
}

impl Drop for DoneOnDrop {
    fn drop(&mut self) {
        self.flag.get_or_init(|| ());
    }
}

impl Tables {
    /// Returns at once, while one thread of low priority loads every table in `folder`.
    ///
    /// That thread then builds those that are missing or damaged: all of Dimy's, and those of
    /// `standard` up to `stones` stones. With fewer than two `stones` it builds neither.
    pub fn load_or_build_in_background(folder: &Path, stones: u8) -> Self {
        let dimy_done = DoneOnDrop {
            flag: Arc::default(),
        };
        let mut tables = Self::default();
        let shared = tables.clone();
        tables.dimy_is_done = Some(Arc::clone(&dimy_done.flag));

        // The solver runs on the current rayon pool, so a pool of one keeps it to one core.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .thread_name(|_| "tables".into())
            .panic_handler(|_| tracing::error!("building the endgame tables panicked"))
            .build();
        let folder = folder.to_owned();
        match pool {
            Ok(pool) => pool.spawn(move || shared.load_and_build(&folder, stones, dimy_done)),
            Err(error) => {
                tracing::error!(%error, "could not start a thread for the endgame tables");
            }
        }
        tables
    }

    fn load_and_build(&self, folder: &Path, stones: u8, dimy_done: DoneOnDrop) {
        niceness::lower_this_thread();
        for (path, damage) in self.load(folder, MemoryBudget::Modest) {
            tracing::warn!(
                path = %path.display(),
                "ignoring an endgame table until it is built again: {damage}"
            );
        }

        let dimy_stones = if SIZES.contains(&stones) {
            MOST_STONES
        } else {
            0
        };
        let dimy_saved = self.build(folder, Endings::Dimy, dimy_stones, &|_| {});
        drop(dimy_done);

        let standard_saved = self.build(folder, Endings::Standard, stones, &|_| {});
        if let Err(error) = standard_saved.and(dimy_saved) {
            tracing::warn!(
                folder = %folder.display(),
                %error,
                "the endgame tables are in use but were not saved"
            );
        }
        tracing::info!(
            stones = self.complete_up_to(Variant::Standard),
            "the endgame tables are ready"
        );
    }

    /// Reads and checks every table in `folder`.
    pub fn inspect(folder: &Path) -> Inspection {
        let tables = Self::default();
        let damaged = tables
            .load(folder, MemoryBudget::Modest)
            .into_iter()
            .map(|(path, _)| path)
            .collect();
        let complete_up_to = tables.complete_up_to(Variant::Standard);
        Inspection {
            complete_up_to,
            has_all_of_dimy: tables.wait_for_dimy(),
            damaged,
        }
    }

    /// Loads the sound tables in `folder`, and returns what is wrong with the others.
    pub(crate) fn load(&self, folder: &Path, budget: MemoryBudget) -> Vec<(PathBuf, file::Damage)> {
        let mut damaged = Vec::new();
        for endings in Endings::ALL {
            for stones in SIZES {
                match file::load(folder, endings, stones, budget) {
                    Ok(Some(table)) => _ = self.slot(endings, stones).set(table),
                    Ok(None) => {}
                    Err(damage) => damaged.push((file::path(folder, endings, stones), damage)),
                }
            }
        }
        damaged
    }

    /// Builds the tables of up to `most` stones that are not loaded, on the current rayon pool, and
    /// saves them. They are all built even if saving fails.
    pub(crate) fn build(
        &self,
        folder: &Path,
        endings: Endings,
        most: u8,
        step_done: &(impl Fn(BuildProgress) + Sync),
    ) -> io::Result<()> {
        let mut saved = Ok(());
        for stones in SIZES {
            let slot = self.slot(endings, stones);
            if stones > most || slot.get().is_some() {
                continue;
            }
            let layout = TableLayout::new(endings, stones);
            let packed = self.solve_next(&layout, step_done)?;
            saved = saved.and(file::save(folder, &layout, &packed));

            // A table that is read back from its file takes less memory.
            let table = match file::load(folder, endings, stones, MemoryBudget::Modest) {
                Ok(Some(table)) => table,
                Ok(None) | Err(_) => file::hold_in_memory(layout, &packed)?,
            };
            _ = slot.set(table);
        }
        saved
    }

    /// Solves the table of `layout`. Every smaller one must be ready.
    fn solve_next(
        &self,
        layout: &TableLayout,
        step_done: &(impl Fn(BuildProgress) + Sync),
    ) -> io::Result<Packed> {
        let started = Instant::now();
        let mut smaller = Vec::new();
        for table in self.ready(layout.endings) {
            smaller.push((&table.layout, table.entries.read_all()?));
        }
        let packed = solve::solve(layout, &smaller, step_done)?;
        tracing::debug!(
            endings = ?layout.endings,
            stones = layout.stones,
            seconds = started.elapsed().as_secs_f32(),
            "built an endgame table"
        );
        Ok(packed)
    }
}
