//! Loading the tables from a folder, and building those that it lacks.

use std::{
    io,
    path::{Path, PathBuf},
    time::Instant,
};

use super::{
    file,
    loaded::{SIZES, Tables},
    solve::{self, Progress},
};
use crate::engine::niceness;

/// The state of the tables in a folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inspection {
    /// Every table of up to this many stones is sound. It is 0 if there are none.
    pub complete_up_to: u8,
    /// Files that would be ignored.
    pub damaged: Vec<PathBuf>,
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
            niceness::lower_this_thread();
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
}
