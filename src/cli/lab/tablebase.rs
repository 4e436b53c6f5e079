use std::{
    io::{self, Write},
    path::Path,
    sync::atomic::{AtomicU16, Ordering::Relaxed},
};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    engine::{
        Engine, Tables,
        tables::{Census, MOST_STONES, Progress, Verdict},
    },
    rules::{Board, Game, Position, Variant},
};

const STATS_HEADING: &str = "# stones of the side to move\tstones of the other side\twins\tdraws\tlosses \
    (standard rules; every placement counted, symmetric ones too)";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Build the tables that are missing or damaged, on all cores
    Build {
        /// The most stones on the board
        #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=i64::from(MOST_STONES)))]
        stones: u8,
    },
    /// Count the wins, draws and losses for each split of the stones
    Stats,
    /// Say how a position ends for the side to move
    Probe {
        /// Such as "9/9/1BW2B3/9/9 w"
        #[arg(required = true)]
        position: Vec<String>,
    },
}

impl Command {
    pub(super) fn run(self, tables: Tables, folder: &Path) -> anyhow::Result<()> {
        match self {
            Self::Build { stones } => build(&tables, folder, stones),
            Self::Stats => stats(&tables, folder),
            Self::Probe { position } => probe(tables, Position::parse(&position.join(" "), Variant::Standard)?),
        }
    }
}

fn build(tables: &Tables, folder: &Path, stones: u8) -> anyhow::Result<()> {
    let cannot_write = || format!("cannot write tables to {}", folder.display());
    std::fs::create_dir_all(folder).with_context(cannot_write)?;
    let bar = ProgressBar::new(0).with_style(ProgressStyle::with_template("{msg} {wide_bar} {elapsed}")?);
    let shown = AtomicU16::new(0);
    let row_done = |Progress { stones, pass, rows }| {
        let stage = u16::from_be_bytes([stones, pass]);
        if shown.load(Relaxed) != stage && shown.swap(stage, Relaxed) != stage {
            bar.set_message(format!("{stones} stones, pass {:2}", pass + 1));
            bar.set_length(rows as u64);
            bar.set_position(0);
        }
        bar.inc(1);
    };
    let built = tables.build(folder, stones, &row_done);
    bar.finish_and_clear();
    built.with_context(cannot_write)?;
    Ok(writeln!(io::stdout(), "Tables of up to {} stones are in {}.", tables.complete_up_to(), folder.display())?)
}

fn stats(tables: &Tables, folder: &Path) -> anyhow::Result<()> {
    let census = tables.census();
    ensure!(!census.is_empty(), "there are no tables in {}; run `fanorona tablebase build`", folder.display());
    let mut output = io::stdout().lock();
    writeln!(output, "{STATS_HEADING}")?;
    for Census { ours, theirs, wins, draws, losses } in census {
        writeln!(output, "{ours}\t{theirs}\t{wins}\t{draws}\t{losses}")?;
    }
    Ok(())
}

fn probe(tables: Tables, position: Position) -> anyhow::Result<()> {
    let stones = Board::from(position).stones();
    let verdict = tables.probe(position).with_context(|| {
        if stones > MOST_STONES.into() {
            format!("the position has {stones} stones, and tables go up to {MOST_STONES}")
        } else {
            format!("there is no table of {stones} stones; run `fanorona tablebase build --stones {stones}`")
        }
    })?;
    let result = match verdict {
        Verdict::Draw => "draw".to_owned(),
        Verdict::Win(turns) => format!("win distance {turns}"),
        Verdict::Loss(turns) => format!("loss distance {turns}"),
    };
    let best = Engine::new(tables).advise(&Game::new(position)).map(|advice| format!(" best {}", advice.turn));
    Ok(writeln!(io::stdout(), "{result}{}", best.unwrap_or_default())?)
}
