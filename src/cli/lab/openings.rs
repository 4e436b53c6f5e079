//! `fanorona tune book`: makes the opening book.

use std::{fs, path::PathBuf};

use anyhow::Context;
use indicatif::ProgressBar;

use crate::engine::{Tables, lab};

#[derive(clap::Args)]
pub struct BookOptions {
    /// Where to write the book
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many positions to add to the tree. Those at the ends of its lines are not written
    #[arg(long, default_value_t = 2_000)]
    positions: u32,
    /// Nodes for each of a position's two searches
    #[arg(long, default_value_t = 1_500_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1_000..))]
    nodes: u64,
}

pub fn run(options: &BookOptions, tables: &Tables) -> anyhow::Result<()> {
    let bar = ProgressBar::new(options.positions.into());
    let book = lab::grow_book(options.positions, options.nodes, tables, || bar.inc(1));
    bar.finish_and_clear();
    fs::write(&options.output, book.to_string())
        .with_context(|| format!("cannot write {}", options.output.display()))
}
