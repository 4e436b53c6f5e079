//! `fanorona tune hunt`: finds the games that the book loses, and mends it.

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
    lab::{Hunt, HuntGame, Mender},
};

#[derive(clap::Args)]
pub struct HuntOptions {
    /// Use this book, and mend it until no game is lost [default: only try the built-in one]
    #[arg(long, value_name = "FILE")]
    mend: Option<PathBuf>,
    /// How many games, with colours alternating
    #[arg(long, default_value_t = 2_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Nodes a turn for the book's side, once it is out of the book
    #[arg(long, default_value_t = 30_000, value_parser = clap::value_parser!(u32).range(100..))]
    nodes: u32,
    /// Nodes to find a better turn with. Level 6 has 2400000, and would follow a worse one
    #[arg(long, default_value_t = 3_000_000, requires = "mend")]
    #[arg(value_parser = clap::value_parser!(u32).range(1_000..))]
    mend_nodes: u32,
    /// Decides the deviations, and the choices among the book's turns
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &HuntOptions, tables: &Tables) -> Result<()> {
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

    let mut hunted_games = Vec::new();
    let mut unplayed: Vec<_> = (0..options.games).collect();
    while !unplayed.is_empty() {
        hunted_games.extend(play(&hunt, &unplayed, &book)?);
        print_summary(&hunted_games)?;
        let Some(path) = &options.mend else { break };

        let old = book.clone();
        for hunted in hunted_games.iter().filter(|hunted| hunted.is_lost) {
            // Mending an earlier game may already have changed this one.
            if !hunted.is_outdated(&old, &book)
                && let Some(entry) = mender.mend(hunted, &book)
            {
                writeln!(io::stdout(), "{}\tmended\t{entry}", hunted.number)?;
                book.enter(entry);
            }
        }
        fs::write(path, book.to_string())
            .with_context(|| format!("cannot write {}", path.display()))?;
        unplayed = hunted_games
            .extract_if(.., |hunted| hunted.is_outdated(&old, &book))
            .map(|hunted| hunted.number)
            .collect();
    }
    ensure!(
        hunted_games.iter().all(|hunted| !hunted.is_lost),
        "the book loses games"
    );
    Ok(())
}

fn print_summary(hunted_games: &[HuntGame]) -> io::Result<()> {
    let lost = hunted_games.iter().filter(|hunted| hunted.is_lost).count();
    let different: HashSet<_> = hunted_games
        .iter()
        .map(|hunted| (hunted.book_side, hunted.game.positions()))
        .collect();
    writeln!(
        io::stdout(),
        "{lost} of {} games are lost. {} of the games differ.",
        hunted_games.len(),
        different.len()
    )
}

/// Plays the games with these numbers on all cores, and prints those that are lost.
fn play(hunt: &Hunt<'_>, numbers: &[u32], book: &Book) -> io::Result<Vec<HuntGame>> {
    let bar = ProgressBar::new(numbers.len() as u64);
    let play = |&number| {
        let hunted = hunt.play(number, book);
        bar.inc(1);
        if hunted.is_lost {
            let turns: Vec<_> = hunted
                .game
                .turns()
                .iter()
                .map(ToString::to_string)
                .collect();
            bar.suspend(|| {
                writeln!(
                    io::stdout(),
                    "{number}\t{:?} lost\t{}",
                    hunted.book_side,
                    turns.join(" ")
                )
            })?;
        }
        Ok(hunted)
    };
    let hunted_games = numbers.par_iter().map(play).collect();
    bar.finish_and_clear();
    hunted_games
}
