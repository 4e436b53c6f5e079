//! `fanorona engine`: speaks the engine protocol on standard input and output.

use std::{
    io::{self, BufReader, Write},
    path::PathBuf,
};

use anyhow::Context;

use crate::{
    engine::{Engine, Tables, lab},
    rules::Variant,
};

#[derive(clap::Args)]
pub struct EngineOptions {
    /// The rules, until `setoption name Variant` changes them
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Evaluate with this network instead of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

pub fn run(options: &EngineOptions, tables: Tables) -> anyhow::Result<()> {
    let network = lab::load_network(options.network.as_deref())?;
    let engine = Engine::new(tables).with_network(network);
    // If nobody is listening any more, the end of the input will follow.
    let say = |line: &str| _ = writeln!(io::stdout(), "{line}");
    lab::speak_uci(engine, options.variant, BufReader::new(io::stdin()), say)
        .context("cannot read standard input")
}
