use std::{fs, path::PathBuf};

use anyhow::Context;

use crate::{
    engine::lab::{self, Epoch, load_network, samples},
    rules::Variant,
};

#[derive(clap::Args)]
pub struct Options {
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

pub fn run(options: &Options) -> anyhow::Result<()> {
    let (variant, mut all) = (options.variant, Vec::new());
    for path in &options.positions {
        all.extend(samples::read(path, variant)?);
    }
    let start = load_network(options.network.as_deref())?;
    let network = lab::fit(
        all,
        variant,
        start.as_deref(),
        options.epochs,
        |Epoch {
             number,
             error,
             held_out_error,
         }| {
            eprintln!("epoch {number}: error {error:.5}, held out {held_out_error:.5}");
        },
    )?;
    fs::write(&options.output, network)
        .with_context(|| format!("cannot write {}", options.output.display()))
}
