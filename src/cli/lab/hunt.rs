use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::files::read_text;
use crate::engine::{
    Tables,
    book::Book,
    lab::{Chase, Hunt, Mender},
};

#[derive(clap::Args)]
pub struct Options {
    /// Use this book, and mend it until no game is lost [default: only try the built-in one]
    #[arg(long, value_name = "FILE")]
    mend: Option<PathBuf>,
    /// How many games, with colours alternating
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Nodes a turn for the book's side, once it is out of the book
    #[arg(long, default_value_t = 30_000, value_parser = clap::value_parser!(u32).range(100..))]
    nodes: u32,
    /// Nodes to find a better turn with. Level 6 has 2400000, and would follow a worse one
    #[arg(long, default_value_t = 3_000_000, value_parser = clap::value_parser!(u32).range(1_000..), requires = "mend")]
    mend_nodes: u32,
    /// Decides the deviations, and the choices among the book's turns
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &Options, tables: &Tables) -> Result<()> {
    let mut book = match &options.mend {
        Some(path) => read_text(path)?,
        None => Book::built_in().clone(),
    };
    let hunt = Hunt {
        tables,
        nodes: options.nodes.into(),
        seed: options.seed.into(),
    };
    let mut mender = Mender::new(tables, options.mend_nodes.into());
    let (mut chases, mut unplayed) = (Vec::new(), (0..options.games).collect::<Vec<_>>());
    while !unplayed.is_empty() {
        chases.extend(play(&hunt, &unplayed, &book)?);
        let different: HashSet<_> = chases
            .iter()
            .map(|chase| (chase.quarry, chase.game.positions()))
            .collect();
        let lost: Vec<_> = chases.iter().filter(|chase| chase.is_lost).collect();
        writeln!(
            io::stdout(),
            "{} of {} games are lost. {} of the games differ.",
            lost.len(),
            chases.len(),
            different.len()
        )?;
        let Some(path) = &options.mend else { break };

        let old = book.clone();
        for chase in lost {
            if !chase.is_outdated(&old, &book)
                && let Some(opening) = mender.mend(chase, &book)
            {
                writeln!(io::stdout(), "{}\tmended\t{opening}", chase.number)?;
                book.enter(opening);
            }
        }
        fs::write(path, book.to_string())
            .with_context(|| format!("cannot write {}", path.display()))?;
        unplayed = chases
            .extract_if(.., |chase| chase.is_outdated(&old, &book))
            .map(|chase| chase.number)
            .collect();
    }
    ensure!(
        chases.iter().all(|chase| !chase.is_lost),
        "the book loses games"
    );
    Ok(())
}

/// On all cores. It prints those that are lost.
fn play(hunt: &Hunt<'_>, numbers: &[u32], book: &Book) -> io::Result<Vec<Chase>> {
    let bar = ProgressBar::new(numbers.len() as u64);
    let play = |&number| {
        let chase = hunt.chase(number, book);
        bar.inc(1);
        if chase.is_lost {
            let turns: Vec<_> = chase.game.turns().iter().map(ToString::to_string).collect();
            bar.suspend(|| {
                writeln!(
                    io::stdout(),
                    "{number}\t{:?} lost\t{}",
                    chase.quarry,
                    turns.join(" ")
                )
            })?;
        }
        Ok(chase)
    };
    let chases = numbers.par_iter().map(play).collect();
    bar.finish_and_clear();
    chases
}
