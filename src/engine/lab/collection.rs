//! A file of puzzles that grows.

use std::{
    collections::HashSet,
    fs::{File, OpenOptions},
    io::{Read, Write},
    path::Path,
};

use anyhow::Context;
use fastrand::Rng;

use super::mining;
use crate::{
    engine::{
        puzzles::{HEADING, Puzzle, Stem},
        search::Engine,
        tables::Tables,
    },
    model::PuzzleId,
    rules::{Position, Symmetry},
};

/// A game gives another puzzle only this many turns after the end of one, as its positions resemble each other.
const TURNS_APART: usize = 4;

pub struct Collection<'a> {
    path: &'a Path,
    file: File,
    engine: Engine,
    /// Up to symmetry, every position that is in a puzzle or has been examined.
    seen: HashSet<Option<[u64; 2]>>,
    last_id: i64,
}

impl<'a> Collection<'a> {
    /// Opens or makes the file. Rows that have only their first four cells are completed, as puzzles of one step.
    pub fn open(path: &'a Path, tables: &Tables) -> anyhow::Result<Self> {
        let (name, mut text) = (path.display(), String::new());
        let open = || {
            OpenOptions::new()
                .read(true)
                .append(true)
                .create(true)
                .open(path)
        };
        let mut file = open().with_context(|| format!("cannot open {name}"))?;
        file.read_to_string(&mut text)
            .with_context(|| format!("cannot read {name}"))?;

        let mut collection = Self {
            path,
            file,
            engine: Engine::new(tables.clone()),
            seen: HashSet::new(),
            last_id: 0,
        };
        let mut rows = vec![HEADING.to_owned()];
        for row in text
            .trim_start_matches('\u{feff}')
            .lines()
            .filter(|row| !row.starts_with("# id\t"))
        {
            if row.starts_with('#') || row.trim().is_empty() {
                rows.push(row.to_owned());
                continue;
            }
            let stem = || Stem::from_cells(&row.split('\t').collect::<Vec<_>>());
            let puzzle =
                Puzzle::from_row(row).or_else(|| mining::complete(&mut collection.engine, stem()?));
            let puzzle = puzzle.with_context(|| format!("{row:?} in {name} is not a puzzle"))?;
            collection.note(&puzzle);
            rows.push(puzzle.to_string());
        }
        let whole = rows.join("\n") + "\n";
        if whole != text {
            let replaced = replace(path, &whole).and_then(|()| open());
            collection.file = replaced.with_context(|| format!("cannot write {name}"))?;
        }
        Ok(collection)
    }

    /// Adds as many of each difficulty as are `wanted`. Each is written as soon as it is found.
    pub fn mine(mut self, mut wanted: [u16; 3], seed: u64, found: impl Fn()) -> anyhow::Result<()> {
        let mut random = Rng::with_seed(seed);
        while wanted != [0; 3] {
            let game = mining::play(&mut self.engine, &mut random);
            let mut positions = game.positions().iter();
            while let Some(&position) = positions.next() {
                let id = PuzzleId(
                    self.last_id
                        .checked_add(1)
                        .context("there are no ids left")?,
                );
                if self.seen.insert(up_to_symmetry(position))
                    && let Some(puzzle) = mining::examine(&mut self.engine, position, id, wanted)
                {
                    let written = self.file.write_all(format!("{puzzle}\n").as_bytes());
                    written.with_context(|| format!("cannot write {}", self.path.display()))?;
                    self.note(&puzzle);
                    wanted[puzzle.difficulty as usize] -= 1;
                    positions.nth(2 * puzzle.steps - 2 + TURNS_APART);
                    found();
                }
            }
        }
        Ok(())
    }

    fn note(&mut self, puzzle: &Puzzle) {
        self.seen.extend(
            puzzle
                .line
                .positions()
                .step_by(2)
                .take(puzzle.steps)
                .map(up_to_symmetry),
        );
        self.last_id = self.last_id.max(puzzle.id.0);
    }
}

/// Writes under another name first, so that a failure loses nothing.
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let path = path.canonicalize()?;
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(text.as_bytes())?;
    file.as_file()
        .set_permissions(path.metadata()?.permissions())?;
    file.persist(&path)?;
    Ok(())
}

fn up_to_symmetry(position: Position) -> Option<[u64; 2]> {
    Symmetry::images(position.into(), position.variant())
        .map(|image| [image.ours, image.theirs])
        .min()
}
