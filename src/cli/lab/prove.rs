//! `fanorona prove`: proves how a position ends, or checks such a proof.

use std::{
    fs::File,
    io::{self, BufReader, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar};

use super::files::{read_text, replace, temporary_file_beside};
use crate::{
    cli::board::Setup,
    engine::{
        Proved, Tables,
        proof::{Certificate, Estimate, Prover, WorkSlice},
    },
    rules::{Color, Game},
};

/// The memory in use is checked after this many visits.
const VISITS_A_SLICE: u64 = 100_000;
/// The work is saved this often, unless saving is slow.
const SAVING_INTERVAL: Duration = Duration::from_secs(30);
/// The time between saves is at least this many times what the last one took.
const INTERVAL_PER_SAVING_TIME: u32 = 20;
const SECONDS_BY_DEFAULT: u32 = 60;

#[derive(clap::Args)]
pub struct ProveOptions {
    #[command(flatten)]
    setup: Setup,
    /// Give up after this long [default: 60, unless --nodes is given]
    #[arg(long)]
    seconds: Option<u32>,
    /// Give up after visiting about this many positions
    #[arg(long)]
    nodes: Option<u64>,
    /// Megabytes for the search. The tables take theirs as well
    #[arg(long, default_value_t = 2048, value_name = "MB")]
    #[arg(value_parser = clap::value_parser!(u32).range(128..))]
    memory: u32,
    /// Write what is proved to this file
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Save the work here as it goes, and go on from it if it is there
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,
    /// If it gives up, estimate the work that is left by trying this many of the open positions
    #[arg(long, value_name = "COUNT")]
    sample: Option<usize>,
    /// Check this certificate, and search nothing
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = [
        "position", "variant", "seconds", "nodes", "memory", "certificate", "state", "sample",
    ])]
    check: Option<PathBuf>,
}

pub fn run(options: &ProveOptions, tables: &Tables) -> Result<()> {
    let certificate = match &options.check {
        Some(path) => read_text(path)?,
        None => search(options, tables)?,
    };
    let game = Game::new(certificate.start);
    let mut output = io::stdout();
    for strategy in &certificate.strategies {
        let title = strategy.title();
        let positions = strategy
            .check(&game, tables)
            .with_context(|| format!("\"{title}\" is not proved"))?;
        write!(output, "{title}: {} turns", strategy.turns.len())?;
        if let Some(turn) = strategy.turns.get(&certificate.start) {
            write!(output, ", beginning with {turn}")?;
        }
        writeln!(output, ", checked in {positions} positions")?;
    }

    let result = match certificate.claim() {
        None => "unknown",
        Some(Proved::Draw) => "draw",
        Some(Proved::WinFor(side)) if side == certificate.start.side_to_move() => "win",
        Some(Proved::WinFor(_)) => "loss",
    };
    writeln!(output, "{result}")?;
    if let Some(path) = &options.certificate {
        replace(path, |output| write!(output, "{certificate}"))?;
    }
    Ok(())
}

fn search(options: &ProveOptions, tables: &Tables) -> Result<Certificate> {
    let start = options.setup.position()?;
    let mut prover = Prover::new(tables.clone());
    if let Some(path) = &options.state
        && path.exists()
    {
        let resumed = File::open(path).and_then(|file| prover.resume(&mut BufReader::new(file)));
        resumed.with_context(|| format!("cannot go on from {}", path.display()))?;
    }

    // A path that cannot be written should not come to light after hours.
    for path in options.certificate.iter().chain(&options.state) {
        temporary_file_beside(path)?;
    }

    let began = Instant::now();
    let certificate = prove_within_limits(&mut prover, &Game::new(start), options)?;
    save(&prover, options)?;
    let seconds = began.elapsed().as_secs_f32();
    let stones = tables.complete_up_to(start.variant());
    writeln!(
        io::stdout(),
        "Visited {} positions in {seconds:.1} s, with tables of {stones} stones",
        prover.visits
    )?;

    if let Some(samples) = options.sample
        && certificate.claim().is_none()
    {
        print_estimates(&prover, &certificate, samples)?;
    }
    Ok(certificate)
}

/// Works until there is a claim, or until the time, the visits or the memory run out.
fn prove_within_limits(
    prover: &mut Prover,
    game: &Game,
    options: &ProveOptions,
) -> Result<Certificate> {
    let began = Instant::now();
    let mut seconds = options.seconds;
    if seconds.is_none() && options.nodes.is_none() {
        seconds = Some(SECONDS_BY_DEFAULT);
    }
    let must_stop = || seconds.is_some_and(|seconds| began.elapsed().as_secs() >= seconds.into());
    let most_visits = options.nodes.unwrap_or(u64::MAX);
    let most_bytes = (options.memory as usize) << 20;

    let mut certificate = Certificate::new(game.position());
    let spinner = ProgressBar::new_spinner();
    let mut next_save = began + SAVING_INTERVAL;
    while certificate.claim().is_none() && prover.visits < most_visits && !must_stop() {
        if !prover.keep_within(most_bytes, VISITS_A_SLICE) {
            spinner.suspend(|| {
                eprintln!("the memory is full of solved positions; give it more with --memory");
            });
            break;
        }
        let slice = WorkSlice::Together {
            visits: VISITS_A_SLICE.min(most_visits - prover.visits),
            must_stop: &must_stop,
        };
        prover.extend(&mut certificate, game, slice);
        spinner.set_message(format!("{} positions visited", HumanCount(prover.visits)));

        let now = Instant::now();
        if now >= next_save {
            save(prover, options)?;
            next_save = now + SAVING_INTERVAL.max(INTERVAL_PER_SAVING_TIME * now.elapsed());
        }
    }
    spinner.finish_and_clear();
    Ok(certificate)
}

fn save(prover: &Prover, options: &ProveOptions) -> Result<()> {
    match &options.state {
        Some(path) => replace(path, |file| prover.save(file)),
        None => Ok(()),
    }
}

fn print_estimates(prover: &Prover, certificate: &Certificate, samples: usize) -> io::Result<()> {
    for side in Color::ALL {
        if certificate.covers(side) {
            continue;
        }
        let estimate = prover.estimate(certificate.start, side, samples);
        let Estimate {
            open,
            tried,
            held,
            broken,
            ..
        } = estimate;
        writeln!(
            io::stdout(),
            "{side:?}'s defence has {open} open positions. \
            Of {tried} tried, {held} held and {broken} did not. \
            At that rate they take {:.1e} visits",
            estimate.visits_left()
        )?;
    }
    Ok(())
}
