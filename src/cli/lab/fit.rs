//! `fanorona tune fit`: fits a network to the positions of self-play.

use std::{fs, path::PathBuf};

use anyhow::Context;

use crate::{
    engine::lab::{self, Epoch, load_network, samples},
    rules::Variant,
};

#[derive(clap::Args)]
pub struct FitOptions {
    /// Files from `tune play`
    #[arg(required = true, value_name = "FILE")]
    positions: Vec<PathBuf>,
    /// Where to write the network
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Go on from this network [default: start afresh]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Passes over the positions
    #[arg(long, default_value_t = 20)]
    epochs: u32,
    /// The rules that the games were played by
    #[arg(long, default_value_t)]
    variant: Variant,
}

pub fn run(options: &FitOptions) -> anyhow::Result<()> {
    let variant = options.variant;
    let mut all = Vec::new();
    for path in &options.positions {
        all.extend(samples::read(path, variant)?);
    }
    let start = load_network(options.network.as_deref())?;

    let tell = |epoch: Epoch| {
        let Epoch {
            number,
            error,
            held_out_error,
        } = epoch;
        eprintln!("epoch {number}: error {error:.5}, held out {held_out_error:.5}");
    };
    let network = lab::fit(all, variant, start.as_deref(), options.epochs, tell)?;
    fs::write(&options.output, network)
        .with_context(|| format!("cannot write {}", options.output.display()))
}
