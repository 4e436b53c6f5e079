//! `fanorona tablebase`: builds, counts, probes and verifies the endgame tables.

use std::{
    io::{self, Write},
    path::Path,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    engine::{
        Engine, Tables,
        tables::{BuildProgress, Census, Endings, MOST_STONES, USUAL_STONES, Verdict},
    },
    rules::{Board, Game, Position, Variant},
};

#[derive(clap::Args)]
pub struct TablebaseOptions {
    #[command(subcommand)]
    command: TablebaseCommand,
    /// standard or dimy. A vela ends in the tables of standard
    #[arg(long, global = true, default_value_t)]
    variant: Variant,
}

#[derive(clap::Subcommand)]
enum TablebaseCommand {
    /// Build the tables that are missing or damaged, on all cores
    Build {
        /// The most stones on the board [default: 6, or 7 for dimy]
        #[arg(long, value_parser = clap::value_parser!(u8).range(2..=i64::from(MOST_STONES)))]
        stones: Option<u8>,
    },
    /// Count the wins, draws and losses for each split of the stones
    Stats,
    /// Say how a position ends for the side to move
    Probe {
        /// Such as "9/9/1BW2B3/9/9 w"
        #[arg(required = true)]
        position: Vec<String>,
    },
    /// Check random positions of each size against the entries a turn later
    Verify {
        /// How many of each size
        #[arg(long, default_value_t = 10_000)]
        samples: u32,
    },
}

pub fn run(options: TablebaseOptions, tables: Tables, folder: &Path) -> anyhow::Result<()> {
    let TablebaseOptions { command, variant } = options;
    let endings =
        Endings::of(variant).with_context(|| format!("{variant} has no endgame tables"))?;
    let no_tables = || {
        let command = build_command(endings);
        format!(
            "there are no tables in {}; run `{command}`",
            folder.display()
        )
    };
    match command {
        TablebaseCommand::Build { stones } => {
            let usual = if endings == Endings::Dimy {
                MOST_STONES
            } else {
                USUAL_STONES
            };
            build(&tables, folder, endings, stones.unwrap_or(usual))
        }
        TablebaseCommand::Stats => {
            let census = tables.census(endings).context("cannot read the tables")?;
            ensure!(!census.is_empty(), no_tables());
            print_census(census, endings)
        }
        TablebaseCommand::Probe { position } => {
            let position = Position::parse(&position.join(" "), variant)?;
            probe(tables, endings, position)
        }
        TablebaseCommand::Verify { samples } => {
            ensure!(tables.complete_up_to(variant) > 0, no_tables());
            verify(&tables, endings, samples)
        }
    }
}

const fn build_command(endings: Endings) -> &'static str {
    match endings {
        Endings::Standard => "fanorona tablebase build",
        Endings::Dimy => "fanorona tablebase build --variant dimy",
    }
}

fn build(tables: &Tables, folder: &Path, endings: Endings, stones: u8) -> anyhow::Result<()> {
    let cannot_write = || format!("cannot write tables to {}", folder.display());
    std::fs::create_dir_all(folder).with_context(cannot_write)?;

    let style = ProgressStyle::with_template("{msg} {wide_bar} {elapsed}")?;
    let bar = ProgressBar::new(0).with_style(style);
    let shown = AtomicU8::new(0);
    let step_done = |step: BuildProgress| {
        // Many threads call this, and only the first to see a new table resets the bar.
        if shown.swap(step.stones, Relaxed) != step.stones {
            bar.set_message(format!("{} stones", step.stones));
            bar.set_length(step.all_entries as u64);
            bar.set_position(0);
        }
        bar.inc(step.entries as u64);
    };
    let built = tables.build(folder, endings, stones, &step_done);
    bar.finish_and_clear();
    built.with_context(cannot_write)?;
    let stones = tables.complete_up_to(endings.rules());
    writeln!(
        io::stdout(),
        "Tables of up to {stones} stones are in {}.",
        folder.display()
    )?;
    Ok(())
}

fn print_census(census: Vec<Census>, endings: Endings) -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(
        output,
        "# stones of the side to move\tstones of the other side\twins\tdraws\tlosses \
        ({} rules; every placement counted, symmetric ones too)",
        endings.rules()
    )?;
    for split in census {
        let Census {
            ours,
            theirs,
            wins,
            draws,
            losses,
        } = split;
        writeln!(output, "{ours}\t{theirs}\t{wins}\t{draws}\t{losses}")?;
    }
    Ok(())
}

fn probe(tables: Tables, endings: Endings, position: Position) -> anyhow::Result<()> {
    let stones = Board::from(position).stones();
    ensure!(
        stones <= MOST_STONES.into(),
        "the position has {stones} stones, and tables go up to {MOST_STONES}"
    );
    ensure!(
        position.stones_to_give() == 0,
        "the tables know a vela only once its stones are given"
    );
    let missing = || {
        format!(
            "there is no table of {stones} stones; run `{} --stones {stones}`",
            build_command(endings)
        )
    };
    let result = match tables.probe(position).with_context(missing)? {
        Verdict::Draw => "draw".to_owned(),
        Verdict::Win(turns) => format!("win distance {turns}"),
        Verdict::Loss(turns) => format!("loss distance {turns}"),
    };
    match Engine::new(tables).advise(&Game::new(position)) {
        Some(advice) => writeln!(io::stdout(), "{result} best {}", advice.turn)?,
        None => writeln!(io::stdout(), "{result}")?,
    }
    Ok(())
}

fn verify(tables: &Tables, endings: Endings, samples: u32) -> anyhow::Result<()> {
    if let Some(position) = tables.audit(endings, samples, &mut fastrand::Rng::new()) {
        bail!(
            "the entry for {position} does not follow from those a turn later; \
            delete the tables and build them again"
        );
    }
    let stones = tables.complete_up_to(endings.rules());
    writeln!(
        io::stdout(),
        "{samples} positions of each size up to {stones} stones agree with the rules."
    )?;
    Ok(())
}
