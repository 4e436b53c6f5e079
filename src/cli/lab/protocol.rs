//! UCI with our notation.

use std::{
    fmt::Display,
    io::{self, BufRead, Write},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, bail, ensure};

use super::load_network;
use crate::{
    engine::{
        CONTEMPT, Engine, Tables,
        eval::{TABLE_WIN, WIN},
        search::{Limits, Report, Root, turn_to},
    },
    rules::{Color, Game, Position, Variant},
};

/// With a clock, a turn gets this share of the time that is left.
const TURNS_TO_PLAN_FOR: u64 = 25;

#[derive(clap::Args)]
pub struct Options {
    /// The rules, until `setoption name Variant` changes them
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Evaluate with this network instead of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

pub fn run(options: &Options, tables: Tables) -> anyhow::Result<()> {
    let engine = Engine::new(tables).with_network(load_network(options.network.as_deref())?);
    let mut session = Session { game: Game::new(options.variant.start()), idle: Some(engine), running: None };
    for line in io::stdin().lock().split(b'\n') {
        let line = line.context("cannot read standard input")?;
        match String::from_utf8_lossy(&line).split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["quit", ..] => break,
            [command, ref arguments @ ..] => {
                if let Err(error) = session.obey(command, arguments) {
                    say(format_args!("info string error: {error:#}"));
                }
            }
        }
    }
    session.take_engine().map(drop)
}

/// If nobody is listening any more, the end of the input will follow.
fn say(line: impl Display) {
    writeln!(io::stdout(), "{line}").ok();
}

struct Session {
    game: Game,
    idle: Option<Engine>,
    running: Option<Search>,
}

struct Search {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

impl Search {
    fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }
}

impl Session {
    fn obey(&mut self, command: &str, arguments: &[&str]) -> anyhow::Result<()> {
        match command {
            "uci" => {
                say(concat!("id name fanorona ", env!("CARGO_PKG_VERSION"), "\nid author the fanorona-bot project"));
                say("option name Variant type combo default standard var standard var dimy var simple\nuciok");
            }
            "isready" => say("readyok"),
            "stop" => self.running.iter().for_each(Search::stop),
            "ucinewgame" => self.new_game(self.game.start().variant())?,
            "setoption" => match arguments {
                ["name", name, "value", value] if name.eq_ignore_ascii_case("variant") => {
                    self.new_game(value.parse()?)?;
                }
                _ => bail!("the only option is `setoption name Variant value VARIANT`"),
            },
            "position" => self.game = read_game(arguments, self.game.start().variant())?,
            "go" => self.go(arguments)?,
            _ => bail!("unknown command {command:?}"),
        }
        Ok(())
    }

    /// Lets a bounded search finish, so that commands can be piped in.
    fn take_engine(&mut self) -> anyhow::Result<Engine> {
        let Some(search) = self.running.take() else { return self.idle.take().context("the engine has failed") };
        if search.is_endless {
            search.stop();
        }
        search.thread.join().map_err(|_| anyhow!("the search failed"))
    }

    fn new_game(&mut self, variant: Variant) -> anyhow::Result<()> {
        let engine = self.take_engine()?;
        self.idle.insert(engine).reset(0);
        self.game = Game::new(variant.start());
        Ok(())
    }

    fn go(&mut self, arguments: &[&str]) -> anyhow::Result<()> {
        let (mut limits, time) = read_limits(arguments, self.game.position().side_to_move())?;
        let is_endless = arguments.is_empty() || arguments.contains(&"infinite");
        let (mut engine, game, stop) = (self.take_engine()?, self.game.clone(), Arc::<AtomicBool>::default());
        let (started, stopped) = (Instant::now(), Arc::clone(&stop));
        limits.deadline = time.and_then(|time| started.checked_add(time));
        limits.stop = Some(Arc::clone(&stop));
        let thread = thread::spawn(move || {
            let (position, mut root) = (game.position(), Root { contempt: CONTEMPT, ..Root::latest(&game) });
            if time.is_some() {
                root.keep_to_the_book();
                if root.branches.len() == 1 {
                    limits.depth = 1;
                }
            }
            let tell = |report| say(describe(report, position, started.elapsed()));
            let report = if game.outcome().is_some() { None } else { engine.search_and_tell(&root, &limits, tell) };
            while is_endless && !stopped.load(Ordering::Relaxed) {
                thread::park();
            }
            match report.and_then(|report| turn_to(position, report.best)) {
                Some(turn) => say(format_args!("bestmove {turn}")),
                None => say("bestmove (none)"),
            }
            engine
        });
        self.running = Some(Search { thread, stop, is_endless });
        Ok(())
    }
}

fn read_game(arguments: &[&str], variant: Variant) -> anyhow::Result<Game> {
    let (start, turns) = arguments.split_at(arguments.iter().take_while(|&&word| word != "moves").count());
    let mut game = Game::new(match start {
        ["startpos"] => variant.start(),
        ["fen", position @ ..] => Position::parse(&position.join(" "), variant)?,
        _ => bail!("expected `position startpos` or `position fen POSITION`, and then perhaps `moves …`"),
    });
    for text in turns.iter().skip(1) {
        ensure!(game.outcome().is_none(), "the game is over before {text:?}");
        game.try_play(game.position().parse_turn(text).with_context(|| format!("cannot play {text:?}"))?)?;
    }
    Ok(game)
}

fn read_limits(arguments: &[&str], mover: Color) -> anyhow::Result<(Limits, Option<Duration>)> {
    let (mut limits, mut words) = (Limits::NONE, arguments.iter().filter(|&&word| word != "infinite"));
    let (mut fixed, mut clock, mut increment, mut turns) = (None, None, 0, TURNS_TO_PLAN_FOR);
    while let Some(&name) = words.next() {
        let value = words.next().and_then(|word| word.parse::<u64>().ok());
        let value = value.with_context(|| format!("{name} needs a whole number"));
        match (name, mover) {
            ("depth", _) => limits.depth = value?.min(Limits::DEEPEST as u64) as i32,
            ("nodes", _) => limits.nodes = value?,
            ("movetime", _) => fixed = Some(value?),
            ("movestogo", _) => turns = value?.max(1),
            ("wtime", Color::White) | ("btime", Color::Black) => clock = Some(value?),
            ("winc", Color::White) | ("binc", Color::Black) => increment = value?,
            ("wtime" | "btime" | "winc" | "binc", _) => _ = value?,
            _ => bail!("unknown limit {name:?}; there are movetime, depth, nodes, wtime, btime and infinite"),
        }
    }
    let time = fixed.or(clock.map(|left: u64| (left / turns).saturating_add(increment).min(left / 2)));
    let has_bound = time.is_some() || arguments.iter().any(|word| ["depth", "nodes", "infinite"].contains(word));
    ensure!(has_bound || arguments.is_empty(), "the side to move has no time given");
    Ok((limits, time.map(Duration::from_millis)))
}

fn describe(Report { best, score, depth, nodes }: Report, position: Position, elapsed: Duration) -> String {
    let score = if score.abs() > TABLE_WIN {
        format!("mate {}", score.signum() * (WIN - score.abs() + 1) / 2)
    } else {
        format!("cp {score}")
    };
    let (time, speed) = (elapsed.as_millis(), (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64);
    let line = turn_to(position, best).map(|turn| format!(" pv {turn}")).unwrap_or_default();
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time}{line}")
}
