//! Quick games of the engine against itself, as material for training.

use std::{fs::File, io::Write, path::PathBuf, sync::Arc};

use anyhow::Context;
use fastrand::Rng;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{
    load_network,
    samples::{self, Sample},
};
use crate::{
    engine::{
        Engine, Tables,
        eval::{self, Eval},
        network::Network,
        search::{Limits, Root},
    },
    rules::{Board, Variant},
};

/// Good openings are few, so games begin after careless ones that leave neither side further ahead than this.
const BALANCED: Eval = 150;
const NOISE: Eval = 12;
/// A game that has gone this long without a capture teaches little more, and counts as drawn.
const PATIENCE: usize = 24;
/// A game goes on for this many turns after its result is known.
const TURNS_AFTER_PROOF: usize = 4;
/// Beyond this lead in material there is little to learn.
const LOPSIDED: Eval = 400;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the positions
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many games
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// Nodes a turn
    #[arg(long, default_value_t = 3_000, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
    /// Play with this network [default: count material alone]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// The rules
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The same seed, network and tables give the same games
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &Options, tables: &Tables) -> anyhow::Result<()> {
    let network = load_network(options.network.as_deref())?.unwrap_or_else(|| Arc::new(Network::default()));
    let cannot_write = || format!("cannot write {}", options.output.display());
    let mut file = File::create(&options.output).with_context(cannot_write)?;
    let bar = ProgressBar::new(options.games.into());
    let table_stones = if options.variant == Variant::Standard { tables.complete_up_to().into() } else { 0 };
    let new_engine = || Engine::new(tables.clone()).with_network(Some(Arc::clone(&network)));
    let play_one = |engine: &mut Engine, game: u32| {
        bar.inc(1);
        play(engine, options, table_stones, &mut Rng::with_seed(u64::from(options.seed) << 32 | u64::from(game)))
    };
    let samples: Vec<_> = (0..options.games).into_par_iter().map_init(new_engine, play_one).flatten_iter().collect();
    bar.finish_and_clear();
    file.write_all(&samples::encode(&samples)).with_context(cannot_write)?;
    eprintln!("{} positions from {} games", samples.len(), options.games);
    Ok(())
}

fn play(engine: &mut Engine, options: &Options, table_stones: u32, random: &mut Rng) -> Vec<Sample> {
    let (variant, limits) = (options.variant, Limits::nodes(options.nodes));
    engine.reset(options.nodes * 32);
    let mut root = loop {
        let board = careless_turns(variant.start().into(), variant, random.usize(3..=7), random);
        let root = Root::new(variant, board, Vec::new());
        if engine.search(&root, &limits).is_some_and(|report| report.score.abs() <= BALANCED) {
            break root;
        }
    };
    // Results are for the first to move until the end.
    let (mut samples, mut result, mut known_turns) = (Vec::new(), 0, 0);
    for turn in 0.. {
        let sign = if turn % 2 == 0 { 1 } else { -1 };
        if root.is_drawn() || root.history.len() >= PATIENCE || known_turns >= TURNS_AFTER_PROOF {
            break;
        }
        root.add_noise(NOISE, random);
        let Some(report) = engine.search(&root, &limits) else {
            result = -sign;
            break;
        };
        result = if eval::is_proven(report.score) { sign * report.score.signum() as i8 } else { 0 };
        known_turns += usize::from(result != 0 || root.board.stones() <= table_stones);
        if root.board.capturers(variant) == 0 {
            samples.push(Sample { board: root.board, score: report.score as i16, result: Some(sign) });
        }
        // A search meets many positions that no good game does.
        let detour = Root::new(variant, wander(root.board, variant, random), Vec::new());
        if eval::material(detour.board).abs() <= LOPSIDED
            && let Some(report) = engine.search(&detour, &limits)
        {
            samples.push(Sample { board: detour.board, score: report.score as i16, result: None });
        }
        root = root.followed_by(report.best);
    }
    for sample in &mut samples {
        sample.result = sample.result.map(|sign| sign * result);
    }
    samples
}

/// Plays a few careless turns, and then large captures until there is none to make.
fn wander(board: Board, variant: Variant, random: &mut Rng) -> Board {
    let mut board = careless_turns(board, variant, random.usize(1..=4), random);
    while board.capturers(variant) != 0 {
        board = greedy_turn(board, variant, 150, random);
    }
    board
}

fn careless_turns(board: Board, variant: Variant, turns: usize, random: &mut Rng) -> Board {
    (0..turns).fold(board, |board, _| greedy_turn(board, variant, 1000, random))
}

/// Takes the most stones, miscounting by up to `noise` hundredths of one.
fn greedy_turn(board: Board, variant: Variant, noise: u32, random: &mut Rng) -> Board {
    let mut chosen = (u32::MAX, board);
    board.for_each_turn(variant, |next| {
        let cost = 100 * next.board.ours.count_ones() + random.u32(..noise);
        if cost < chosen.0 {
            chosen = (cost, next.board);
        }
    });
    chosen.1
}
