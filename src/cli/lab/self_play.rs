//! `fanorona tune play`: writes the positions of self-play.

use std::{fs::File, io::Write, path::PathBuf};

use anyhow::Context;
use indicatif::ProgressBar;

use crate::{
    engine::{
        Tables,
        lab::{SelfPlay, load_network, samples},
    },
    rules::Variant,
};

#[derive(clap::Args)]
pub struct SelfPlayOptions {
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

pub fn run(options: &SelfPlayOptions, tables: &Tables) -> anyhow::Result<()> {
    let network = load_network(options.network.as_deref())?.unwrap_or_default();
    let cannot_write = || format!("cannot write {}", options.output.display());
    let mut file = File::create(&options.output).with_context(cannot_write)?;
    let batch = SelfPlay {
        games: options.games,
        nodes: options.nodes,
        network,
        variant: options.variant,
        seed: options.seed,
    };
    let bar = ProgressBar::new(options.games.into());
    let samples = batch.samples(tables, || bar.inc(1));
    bar.finish_and_clear();
    file.write_all(&samples::encode(&samples))
        .with_context(cannot_write)?;
    eprintln!("{} positions from {} games", samples.len(), options.games);
    Ok(())
}
