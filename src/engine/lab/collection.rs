//! Adds puzzles to a file.

use std::{
    collections::HashSet,
    fs::{self, File, OpenOptions},
    io::{self, Read, Write},
    path::Path,
};

use anyhow::Context;
use fastrand::Rng;
use rayon::prelude::*;

use super::{
    mining::{self, Wanted},
    other_wins::add_other_wins,
};
use crate::{
    engine::{
        puzzles::{HEADING, Puzzle, PuzzleStub},
        search::Engine,
        tables::Tables,
    },
    model::PuzzleId,
    rules::{Position, Symmetry},
};

/// A game gives another puzzle only this many turns after the end of one, as its positions resemble
/// each other.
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
    /// Opens or makes the file. Rows that have only their first four cells are completed, as
    /// puzzles of one step.
    pub fn open(path: &'a Path, tables: &Tables) -> anyhow::Result<Self> {
        let name = path.display();
        let mut file = open_to_append(path).with_context(|| format!("cannot open {name}"))?;
        let mut text = String::new();
        file.read_to_string(&mut text)
            .with_context(|| format!("cannot read {name}"))?;

        let mut collection = Self {
            path,
            file,
            engine: Engine::new(tables.clone()),
            seen: HashSet::new(),
            last_id: 0,
        };
        let completed = collection.read_rows(&text)?;
        if completed != text {
            let replaced = replace(path, &completed).and_then(|()| open_to_append(path));
            collection.file = replaced.with_context(|| format!("cannot write {name}"))?;
        }
        Ok(collection)
    }

    /// Notes the puzzles in `text`, and returns it with the heading and every row complete.
    fn read_rows(&mut self, text: &str) -> anyhow::Result<String> {
        let mut rows = vec![HEADING.to_owned()];
        for row in text.trim_start_matches('\u{feff}').lines() {
            if row.starts_with("# id\t") {
                continue;
            }
            if row.starts_with('#') || row.trim().is_empty() {
                rows.push(row.to_owned());
                continue;
            }
            let puzzle = Puzzle::from_row(row).or_else(|| self.complete(row));
            let puzzle = puzzle
                .with_context(|| format!("{row:?} in {} is not a puzzle", self.path.display()))?;
            self.note(&puzzle);
            rows.push(puzzle.to_string());
        }
        Ok(rows.join("\n") + "\n")
    }

    fn complete(&mut self, row: &str) -> Option<Puzzle> {
        let cells: Vec<_> = row.split('\t').collect();
        let mut puzzle = mining::complete(&mut self.engine, PuzzleStub::from_cells(&cells)?)?;
        add_other_wins(&mut self.engine, &mut puzzle);
        Some(puzzle)
    }

    /// Adds the puzzles that are `wanted`. Each is written as soon as it is found.
    pub fn mine(mut self, mut wanted: Wanted, seed: u64, found: impl Fn()) -> anyhow::Result<()> {
        let mut random = Rng::with_seed(seed);
        while wanted.counts != [0; 3] {
            let game = mining::play(&mut self.engine, wanted.least_stones, &mut random);
            let mut positions = game.positions().iter().zip(game.turns());
            while let Some((&position, &played)) = positions.next() {
                let id = self
                    .last_id
                    .checked_add(1)
                    .context("there are no ids left")?;
                let id = PuzzleId(id);
                if self.seen.insert(up_to_symmetry(position))
                    && let Some(mut puzzle) =
                        mining::examine(&mut self.engine, position, played, id, &wanted)
                {
                    add_other_wins(&mut self.engine, &mut puzzle);
                    let written = self.file.write_all(format!("{puzzle}\n").as_bytes());
                    written.with_context(|| format!("cannot write {}", self.path.display()))?;
                    self.note(&puzzle);
                    wanted.counts[puzzle.difficulty as usize] -= 1;
                    let turns_to_the_last_step = 2 * (puzzle.steps - 1);
                    positions.nth(turns_to_the_last_step + TURNS_APART);
                    found();
                }
            }
        }
        Ok(())
    }

    fn note(&mut self, puzzle: &Puzzle) {
        let posed = puzzle.line.positions().step_by(2).take(puzzle.steps);
        self.seen.extend(posed.map(up_to_symmetry));
        self.last_id = self.last_id.max(puzzle.id.0);
    }
}

/// Looks through every puzzle in the file for other answers that win, on all cores.
pub fn check_puzzles(path: &Path, tables: &Tables) -> anyhow::Result<()> {
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let check = |engine: &mut Engine, row: &str| match Puzzle::from_row(row) {
        Some(mut puzzle) => {
            add_other_wins(engine, &mut puzzle);
            format!("{puzzle}\n")
        }
        None => format!("{row}\n"),
    };
    let checked: String = text
        .par_lines()
        .map_init(|| Engine::new(tables.clone()), check)
        .collect();
    replace(path, &checked).with_context(|| format!("cannot write {name}"))
}

fn open_to_append(path: &Path) -> io::Result<File> {
    OpenOptions::new()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
}

/// Writes under another name first, so that a failure loses nothing.
fn replace(path: &Path, text: &str) -> io::Result<()> {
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
