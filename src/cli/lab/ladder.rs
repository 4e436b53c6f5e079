//! `fanorona tune ladder`: plays each opponent against the one below it.

use std::io::{self, Write};

use indicatif::ProgressBar;

use crate::engine::{
    Tables,
    lab::{LadderGames, measure_ladder},
};

#[derive(clap::Args)]
pub struct LadderOptions {
    /// How many games each rung plays against the one below
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How many instead above level 5, where a game takes seconds
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    top_games: u32,
    /// The same seed and tables give the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &LadderOptions, tables: &Tables) -> anyhow::Result<()> {
    let games = LadderGames {
        usual: options.games,
        top: options.top_games,
    };
    let bar = ProgressBar::new(games.in_all().into());
    let steps = measure_ladder(games, options.seed, tables, || bar.inc(1))?;
    bar.finish_and_clear();
    for (rung, score) in steps {
        let (number, level) = (rung.number(), rung.mean_level());
        writeln!(io::stdout(), "{number}\t{rung}\t{level}\t{score}")?;
    }
    Ok(())
}
