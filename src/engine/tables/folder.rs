//! Loading the tables from a folder, and building those that it lacks.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Instant,
};

use super::{
    blocks::Room,
    endings::Endings,
    file,
    layout::{Layout, MOST_STONES},
    loaded::{SIZES, Tables},
    solve::{self, Progress},
    table::{Entries, Table},
};
use crate::{engine::niceness, rules::Variant};

/// The state of the tables in a folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inspection {
    /// Every table of `standard` of up to this many stones is sound. It is 0 if there are none.
    pub complete_up_to: u8,
    pub has_all_of_dimy: bool,
    /// Files that would be ignored.
    pub damaged: Vec<PathBuf>,
}

/// Sets its flag when dropped, so that nobody waits for a thread that has failed.
struct Done(Arc<OnceLock<()>>);

impl Drop for Done {
    fn drop(&mut self) {
        self.0.get_or_init(|| ());
    }
}

impl Tables {
    /// Returns at once. One thread of low priority loads every table in `folder`, and then builds those that are
    /// missing or damaged: of up to `stones` stones for `standard`, and all of Dimy's unless `stones` asks for none.
    pub fn load_or_build_in_background(folder: &Path, stones: u8) -> Self {
        let (mut tables, folder, dimy) = (Self::default(), folder.to_owned(), Done(Arc::default()));
        let shared = tables.clone();
        tables.dimy_is_done = Some(dimy.0.clone());
        let thread = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .thread_name(|_| "tables".into())
            .panic_handler(|_| tracing::error!("building the endgame tables panicked"));
        let work = move || {
            niceness::lower_this_thread();

            for (path, damage) in shared.load(&folder, Room::Modest) {
                tracing::warn!(path = %path.display(), "ignoring an endgame table until it is built again: {damage}");
            }
            let most_of_dimy = if SIZES.contains(&stones) {
                MOST_STONES
            } else {
                0
            };
            let built = shared.build(&folder, Endings::Dimy, most_of_dimy, &|_| {});
            drop(dimy);
            if let Err(error) = shared
                .build(&folder, Endings::Standard, stones, &|_| {})
                .and(built)
            {
                tracing::warn!(folder = %folder.display(), %error, "the endgame tables are in use but were not saved");
            }
            tracing::info!(
                stones = shared.complete_up_to(Variant::Standard),
                "the endgame tables are ready"
            );
        };
        match thread.build() {
            Ok(thread) => thread.spawn(work),
            Err(error) => {
                tracing::error!(%error, "could not start a thread for the endgame tables");
            }
        }
        tables
    }

    /// Reads and checks every table in `folder`.
    pub fn inspect(folder: &Path) -> Inspection {
        let tables = Self::default();
        let damaged = tables
            .load(folder, Room::Modest)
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

    /// Takes in the sound tables in `folder`, and says what is wrong with the others.
    pub(crate) fn load(&self, folder: &Path, room: Room) -> Vec<(PathBuf, file::Damage)> {
        let mut damaged = Vec::new();
        for endings in Endings::ALL {
            for stones in SIZES {
                match file::load(folder, endings, stones, room) {
                    Ok(Some(table)) => _ = self.slot(endings, stones).set(table),
                    Ok(None) => {}
                    Err(damage) => damaged.push((file::path(folder, endings, stones), damage)),
                }
            }
        }
        damaged
    }

    /// Builds the tables of up to `most` stones that are not loaded, on the current rayon pool, and saves them.
    /// They are all built even if saving fails.
    pub(crate) fn build(
        &self,
        folder: &Path,
        endings: Endings,
        most: u8,
        row_done: &(impl Fn(Progress) + Sync),
    ) -> io::Result<()> {
        let mut saved = Ok(());
        for stones in
            SIZES.filter(|&stones| stones <= most && self.slot(endings, stones).get().is_none())
        {
            let (started, layout) = (Instant::now(), Layout::new(endings, stones));
            let smaller = self
                .ready(endings)
                .map(|table| Ok((&table.layout, table.read_all()?)));
            let entries =
                solve::solve(&layout, &smaller.collect::<io::Result<Vec<_>>>()?, row_done);
            tracing::debug!(
                ?endings,
                stones,
                seconds = started.elapsed().as_secs_f32(),
                "built an endgame table"
            );
            saved = saved.and(file::save(folder, &layout, &entries));
            let stored = file::load(folder, endings, stones, Room::Modest)
                .ok()
                .flatten();
            _ = self.slot(endings, stones).set(stored.unwrap_or(Table {
                layout,
                entries: Entries::Plain(entries),
            }));
        }
        saved
    }
}
