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
        network::Network,
        score::{self, Score},
        search::{Limits, Root},
    },
    rules::Variant,
};

/// The first turns are chosen with this much noise, so that games differ and yet stay in the balance.
const OPENING_NOISE: Score = 150;
const NOISE: Score = 12;
/// A game that has gone this long without a capture teaches little more, and counts as drawn.
const PATIENCE: usize = 36;
/// A game goes on for this many turns after its result is known.
const TURNS_AFTER_PROOF: usize = 5;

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
    let mut root = Root::new(options.variant, options.variant.start().into(), Vec::new());
    let (opening_turns, mut known_turns) = (random.usize(4..14), 0);
    // Results are for White until the end.
    let (mut samples, mut result) = (Vec::new(), 0);
    engine.reset(options.nodes * 8);
    for turn in 0.. {
        let (sign, is_opening) = (if turn % 2 == 0 { 1 } else { -1 }, turn < opening_turns);
        if root.is_drawn() || root.history.len() >= PATIENCE || known_turns >= TURNS_AFTER_PROOF {
            break;
        }
        root.add_noise(if is_opening { OPENING_NOISE } else { NOISE }, random);
        let is_quiet = root.board.capturers(root.variant) == 0;
        let is_hasty = !is_quiet && (is_opening || root.branches.len() == 1);
        let limits = Limits::nodes(if is_hasty { options.nodes / 4 } else { options.nodes });
        let Some(report) = engine.search(&root, &limits) else {
            result = -sign;
            break;
        };
        result = if score::is_proven(report.score) { sign * report.score.signum() as i8 } else { 0 };
        known_turns += usize::from(result != 0 || root.board.stones() <= table_stones);
        if is_quiet {
            samples.push(Sample { board: root.board, score: report.score as i16, result: sign });
        }
        root = root.followed_by(report.best);
    }
    for sample in &mut samples {
        sample.result *= result;
    }
    samples
}
