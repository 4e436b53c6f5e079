use std::{
    fs::File,
    io::{self, BufReader, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar};

use super::files::{beside, read_text, replace};
use crate::{
    cli::board::Setup,
    engine::{
        Proved, Tables,
        proof::{Certificate, Estimate, Prover, Slice},
    },
    rules::{Color, Game},
};

/// Between two looks at the memory in use.
const VISITS_A_SLICE: u64 = 100_000;
/// The work is saved this often, unless that would take more than a twentieth of the time.
const SAVING_INTERVAL: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: Setup,
    /// Give up after this long [default: 60, unless --nodes is given]
    #[arg(long)]
    seconds: Option<u32>,
    /// Give up after visiting about this many positions
    #[arg(long)]
    nodes: Option<u64>,
    /// Megabytes for the search. The tables take theirs as well
    #[arg(long, default_value_t = 2048, value_name = "MB", value_parser = clap::value_parser!(u32).range(128..))]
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
    #[arg(conflicts_with_all = ["position", "variant", "seconds", "nodes", "memory", "certificate", "state", "sample"])]
    check: Option<PathBuf>,
}

pub fn run(options: &Options, tables: &Tables) -> Result<()> {
    let certificate = match &options.check {
        Some(path) => read_text(path)?,
        None => search(options, tables)?,
    };
    let (game, mut output) = (Game::new(certificate.start), io::stdout());
    for strategy in &certificate.strategies {
        let (title, turns) = (strategy.title(), strategy.turns.len());
        let positions = strategy
            .check(&game, tables)
            .with_context(|| format!("\"{title}\" is not proved"))?;
        let first = strategy
            .turns
            .get(&certificate.start)
            .map(|turn| format!(", beginning with {turn}"));
        writeln!(
            output,
            "{title}: {turns} turns{}, checked in {positions} positions",
            first.unwrap_or_default()
        )?;
    }
    let result = match certificate.claim() {
        None => "unknown",
        Some(Proved::Draw) => "draw",
        Some(Proved::WinFor(side)) if side == certificate.start.side_to_move() => "win",
        Some(Proved::WinFor(_)) => "loss",
    };
    writeln!(output, "{result}")?;
    options.certificate.as_ref().map_or(Ok(()), |path| {
        replace(path, |output| write!(output, "{certificate}"))
    })
}

fn search(options: &Options, tables: &Tables) -> Result<Certificate> {
    let (game, mut prover) = (
        Game::new(options.setup.position()?),
        Prover::new(tables.clone()),
    );
    if let Some(path) = options.state.as_ref().filter(|path| path.exists()) {
        let resumed = File::open(path).and_then(|file| prover.resume(&mut BufReader::new(file)));
        resumed.with_context(|| format!("cannot go on from {}", path.display()))?;
    }
    let save = |prover: &Prover| {
        options
            .state
            .as_ref()
            .map_or(Ok(()), |path| replace(path, |file| prover.save(file)))
    };
    // A path that cannot be written should not come to light after hours.
    options
        .certificate
        .iter()
        .chain(&options.state)
        .try_for_each(|path| beside(path).map(drop))?;

    let (began, most_visits) = (Instant::now(), options.nodes.unwrap_or(u64::MAX));
    let seconds = options.seconds.or(options.nodes.is_none().then_some(60));
    let must_stop = || seconds.is_some_and(|seconds| began.elapsed().as_secs() >= seconds.into());
    let mut certificate = Certificate {
        start: game.position(),
        strategies: Vec::new(),
    };
    let (spinner, mut next_save) = (ProgressBar::new_spinner(), began + SAVING_INTERVAL);
    while certificate.claim().is_none() && prover.visits < most_visits && !must_stop() {
        if !prover.keep_within((options.memory as usize) << 20, VISITS_A_SLICE) {
            spinner.suspend(|| {
                eprintln!("the memory is full of solved positions; give it more with --memory");
            });
            break;
        }
        let visits = VISITS_A_SLICE.min(most_visits - prover.visits);
        prover.extend(
            &mut certificate,
            &game,
            Slice::Together {
                visits,
                must_stop: &must_stop,
            },
        );
        spinner.set_message(format!("{} positions visited", HumanCount(prover.visits)));
        let now = Instant::now();
        if now >= next_save {
            save(&prover)?;
            next_save = now + SAVING_INTERVAL.max(20 * now.elapsed());
        }
    }
    spinner.finish_and_clear();
    save(&prover)?;
    let (stones, seconds) = (
        tables.complete_up_to(game.position().variant()),
        began.elapsed().as_secs_f32(),
    );
    writeln!(
        io::stdout(),
        "Visited {} positions in {seconds:.1} s, with tables of {stones} stones",
        prover.visits
    )?;
    if let Some(samples) = options.sample.filter(|_| certificate.claim().is_none()) {
        estimate(&prover, &certificate, samples)?;
    }
    Ok(certificate)
}

fn estimate(prover: &Prover, certificate: &Certificate, samples: usize) -> io::Result<()> {
    Color::ALL.into_iter().filter(|&side| !certificate.covers(side)).try_for_each(|side| {
        let estimate @ Estimate { open, tried, held, broken, .. } = prover.estimate(certificate.start, side, samples);
        writeln!(
            io::stdout(),
            "{side:?}'s defence has {open} open positions. Of {tried} tried, {held} held and {broken} did not. \
            At that rate they take {:.1e} visits",
            estimate.visits_left()
        )
    })
}
