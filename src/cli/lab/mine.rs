//! Finds puzzles in games between imperfect players.

use std::{
    collections::HashSet,
    fs::OpenOptions,
    io::{Read, Write},
    path::PathBuf,
};

use anyhow::Context;
use fastrand::Rng;
use indicatif::ProgressBar;

use crate::{
    engine::{
        Difficulty, Engine, Puzzle, Tables,
        eval::advantage,
        search::{Limits, Root, turn_to},
    },
    model::PuzzleId,
    rules::{Board, Game, Position, Symmetry, Variant},
};

const HEADING: &str = "# id\tdifficulty\tposition\tsolution";
const PLAYING_NODES: u64 = 1_500;
const PLAYING_NOISE: i32 = 90;
const LONGEST_GAME: usize = 50;
/// Each search must find the same turn, and each is deeper than the last.
const STAGES: [u64; 3] = [4_000, 40_000, 400_000];
/// The solution must leave the solver this well off, and this much better off than any other turn, on a scale where
/// a draw is 0 and a win is 1.
const LEAST_ADVANTAGE: f32 = 0.5;
const LEAST_LEAD: f32 = 0.55;
/// Fewer could be guessed, and more are a chore to read.
const CHOICES: std::ops::RangeInclusive<usize> = 4..=40;

#[derive(clap::Args)]
pub struct Options {
    /// The file to add to. Its puzzles keep their ids
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many to add of each difficulty
    #[arg(long, default_value_t = 200)]
    each: u16,
    /// Add only this difficulty: easy, medium or hard
    #[arg(long, value_name = "DIFFICULTY", value_parser = read_difficulty)]
    only: Option<Difficulty>,
    /// The same seed and tables give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn read_difficulty(name: &str) -> Result<Difficulty, &'static str> {
    Difficulty::from_name(name).ok_or("it must be easy, medium or hard")
}

pub fn run(options: &Options, tables: &Tables) -> anyhow::Result<()> {
    let (path, mut rows) = (options.output.display(), String::new());
    let file = OpenOptions::new().read(true).append(true).create(true).open(&options.output);
    let mut file = file.with_context(|| format!("cannot open {path}"))?;
    file.read_to_string(&mut rows).with_context(|| format!("cannot read {path}"))?;
    let (mut seen, mut last_id) = (HashSet::new(), 0);
    for row in rows.lines().filter(|row| !row.starts_with('#')) {
        let puzzle = Puzzle::from_row(row).with_context(|| format!("{row:?} in {path} is not a puzzle"))?;
        seen.insert(up_to_symmetry(puzzle.position));
        last_id = last_id.max(puzzle.id.0);
    }
    if !rows.ends_with('\n') {
        writeln!(file, "{}", if rows.is_empty() { HEADING } else { "" })?;
    }

    let (mut engine, mut random) = (Engine::new(tables.clone()), Rng::with_seed(options.seed));
    let is_wanted = |difficulty| options.only.is_none_or(|only| only == difficulty);
    let mut wanted = Difficulty::ALL.map(|difficulty| if is_wanted(difficulty) { options.each } else { 0 });
    let bar = ProgressBar::new(wanted.into_iter().map(u64::from).sum());
    while wanted != [0; 3] {
        let game = play(&mut engine, &mut random);
        let mut fresh = game.positions().iter().filter(|&&position| seen.insert(up_to_symmetry(position)));
        let id = PuzzleId(last_id.checked_add(1).context("there are no ids left")?);
        // One a game, as its positions resemble each other.
        if let Some(puzzle) = fresh.find_map(|&position| examine(&mut engine, position, id, wanted)) {
            writeln!(file, "{puzzle}").with_context(|| format!("cannot write {path}"))?;
            wanted[puzzle.difficulty as usize] -= 1;
            last_id = id.0;
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    Ok(())
}

fn up_to_symmetry(position: Position) -> Option<[u64; 2]> {
    Symmetry::images(position.into(), position.variant()).map(|image| [image.ours, image.theirs]).min()
}

fn play(engine: &mut Engine, random: &mut Rng) -> Game {
    let mut game = Game::new(Variant::Standard.start());
    engine.reset(PLAYING_NODES);
    while game.turns().len() < LONGEST_GAME {
        let mut root = Root::latest(&game);
        root.add_noise(PLAYING_NOISE, random);
        let report = engine.search(&root, &Limits::nodes(PLAYING_NODES));
        let turn = report.and_then(|report| turn_to(game.position(), report.best));
        if turn.is_none_or(|turn| game.try_play(turn).is_err()) {
            break;
        }
    }
    game
}

/// The puzzle in `position`, if there is one of a difficulty that is still wanted.
fn examine(engine: &mut Engine, position: Position, id: PuzzleId, wanted: [u16; 3]) -> Option<Puzzle> {
    let root = Root::new(position.variant(), position.into(), Vec::new());
    let needs_capture = wanted[Difficulty::Medium as usize..] == [0, 0];
    if !CHOICES.contains(&root.branches.len()) || needs_capture && position.capturers().is_empty() {
        return None;
    }
    let mut found = None;
    for nodes in STAGES {
        let best = clearly_best(engine, &root, nodes)?;
        let (first_best, difficulty) = match found {
            None => (best, difficulty(engine, &root, best)?),
            Some(found) => found,
        };
        if best != first_best || wanted[difficulty as usize] == 0 {
            return None;
        }
        found = Some((best, difficulty));
    }
    let (best, difficulty) = found?;
    Some(Puzzle { id, position, solution: turn_to(position, best)?, difficulty })
}

/// The best turn's result, if it stands out and is not a largest capture.
fn clearly_best(engine: &mut Engine, root: &Root, nodes: u64) -> Option<Board> {
    engine.reset(nodes);
    let best = engine.search(root, &Limits::nodes(nodes))?;
    let fewest_left = root.branches.first()?.board.ours.count_ones();
    let is_largest_capture = best.best.ours != root.board.theirs && best.best.ours.count_ones() == fewest_left;
    if is_largest_capture || advantage(best.score) < LEAST_ADVANTAGE {
        return None;
    }
    let mut others = root.clone();
    others.branches.retain(|branch| branch.board != best.best);
    let second = engine.search(&others, &Limits::nodes(nodes))?;
    (advantage(best.score) - advantage(second.score) >= LEAST_LEAD).then_some(best.best)
}

/// By the depth from which a search without tables sees both the turn and its worth. There is no puzzle if only the
/// tables can.
fn difficulty(engine: &mut Engine, root: &Root, solution: Board) -> Option<Difficulty> {
    let (root, mut seen_from) = (Root { uses_tables: false, ..root.clone() }, None);
    engine.reset(STAGES[1]);
    engine.search_and_tell(&root, &Limits { depth: 8, ..Limits::nodes(STAGES[1]) }, |report| {
        let sees_it = report.best == solution && advantage(report.score) >= LEAST_ADVANTAGE;
        seen_from = seen_from.or(Some(report.depth)).filter(|_| sees_it);
    });
    let is_capture = solution.ours != root.board.theirs;
    Some(match seen_from? {
        1 if is_capture => Difficulty::Easy,
        ..=3 => Difficulty::Medium,
        _ => Difficulty::Hard,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trap_is_a_puzzle_and_a_draw_is_not() {
        let solution = |position| {
            let position = Position::parse(position, Variant::Standard).unwrap();
            let puzzle = examine(&mut Engine::new(Tables::default()), position, PuzzleId(1), [1; 3]);
            puzzle.map(|puzzle| puzzle.solution.to_string())
        };
        assert_eq!(solution("B8/9/9/9/4W4 w").as_deref(), Some("e1-d2"));
        assert_eq!(solution("9/7B1/9/1W7/9 w"), None);
    }
}
