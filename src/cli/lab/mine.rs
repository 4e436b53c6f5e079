//! `fanorona mine-puzzles`: finds puzzles and adds them to a file.

use std::path::PathBuf;

use indicatif::ProgressBar;

use crate::engine::{
    Difficulty, Tables,
    lab::{Collection, Wanted, check_puzzles},
};

#[derive(clap::Args)]
pub struct MineOptions {
    /// The file to add to. Its puzzles keep their ids
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many to add of each difficulty
    #[arg(long, default_value_t = 200)]
    each: u16,
    /// Add only this difficulty: easy, medium or hard
    #[arg(long, value_name = "DIFFICULTY", value_parser = read_difficulty)]
    only: Option<Difficulty>,
    /// Add only positions with at least this many stones
    #[arg(long, value_name = "STONES", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=30))]
    least_stones: u32,
    /// Add only puzzles about where to stop a chain
    #[arg(long)]
    short_chains: bool,
    /// The same seed and tables give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Then look through all of the file's puzzles for other answers that win
    #[arg(long)]
    check: bool,
}

fn read_difficulty(name: &str) -> Result<Difficulty, &'static str> {
    Difficulty::from_name(name).ok_or("it must be easy, medium or hard")
}

pub fn run(options: &MineOptions, tables: &Tables) -> anyhow::Result<()> {
    let is_wanted = |difficulty| options.only.is_none_or(|only| only == difficulty);
    let counts = Difficulty::ALL.map(|difficulty| {
        if is_wanted(difficulty) {
            options.each
        } else {
            0
        }
    });
    let collection = Collection::open(&options.output, tables)?;
    let bar = ProgressBar::new(counts.into_iter().map(u64::from).sum());
    let wanted = Wanted {
        counts,
        least_stones: options.least_stones,
        are_short_chains: options.short_chains,
    };
    collection.mine(wanted, options.seed, || bar.inc(1))?;
    bar.finish_and_clear();
    if options.check {
        check_puzzles(&options.output, tables)?;
    }
    Ok(())
}
