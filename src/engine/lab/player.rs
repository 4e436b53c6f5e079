//! The players that a match can seat.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use anyhow::{Context, bail};
use fastrand::Rng;

use crate::{
    engine::{search::Engine, tables::Tables},
    model::Level,
    rules::{Game, Turn, Variant},
};

/// A program that is silent for this much longer than it was given has hung.
const GRACE: Duration = Duration::from_mins(1);

/// What a program may spend on a turn.
#[derive(Clone, Copy)]
pub enum Allowance {
    Milliseconds(u32),
    Nodes(u64),
}

pub enum Player {
    Level(Level, Engine),
    /// Takes the most stones, and otherwise plays at random.
    Greedy,
    Program(Program),
}

impl Player {
    pub fn new(name: &str, variant: Variant, tables: &Tables) -> anyhow::Result<Self> {
        if let Some(number) = name.strip_prefix("level:") {
            let level = number
                .parse()
                .ok()
                .and_then(Level::new)
                .context("levels go from 1 to 6")?;
            Ok(Self::Level(level, Engine::new(tables.clone())))
        } else if name == "greedy" {
            Ok(Self::Greedy)
        } else {
            Ok(Self::Program(
                Program::start(name, variant).with_context(|| format!("cannot start {name:?}"))?,
            ))
        }
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        if let Self::Program(program) = self {
            program.ask("ucinewgame\nisready", "readyok", GRACE)?;
        }
        Ok(())
    }

    pub fn choose(
        &mut self,
        game: &Game,
        allowance: Allowance,
        random: &mut Rng,
    ) -> anyhow::Result<Turn> {
        let turn = match self {
            Self::Level(level, engine) => engine
                .choose(game, *level, random.u64(..))
                .map(|choice| choice.turn),
            Self::Greedy => {
                let mut turns = game.position().turns();
                random.shuffle(&mut turns);
                turns.into_iter().max_by_key(|turn| turn.taken().len())
            }
            Self::Program(program) => Some(program.choose(game, allowance)?),
        };
        turn.context("there is no turn to play")
    }
}

/// A child process that speaks the engine protocol.
pub struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Program {
    fn start(command: &str, variant: Variant) -> anyhow::Result<Self> {
        let mut words = command.split_whitespace();
        let mut command = Command::new(words.next().context("the command is empty")?);
        let mut child = command
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("it has no pipes")?;
        let (sender, lines) = channel();
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|l| sender.send(l))
        });
        let mut program = Self {
            child,
            input,
            lines,
        };
        program.ask("uci", "uciok", GRACE)?;
        if variant != Variant::Standard {
            program.ask(
                &format!("setoption name Variant value {variant}\nisready"),
                "readyok",
                GRACE,
            )?;
        }
        Ok(program)
    }

    /// Sends `request`, and gives the rest of the first line that starts with `answer`.
    fn ask(&mut self, request: &str, answer: &str, patience: Duration) -> anyhow::Result<String> {
        self.input
            .write_all(format!("{request}\n").as_bytes())
            .context("it has stopped reading")?;
        loop {
            let Ok(line) = self.lines.recv_timeout(patience) else {
                bail!("it never said {answer}")
            };
            if let Some(rest) = line.strip_prefix(answer) {
                return Ok(rest.to_owned());
            }
        }
    }

    fn choose(&mut self, game: &Game, allowance: Allowance) -> anyhow::Result<Turn> {
        let turns: Vec<_> = game.turns().iter().map(ToString::to_string).collect();
        let turns = if turns.is_empty() {
            String::new()
        } else {
            format!(" moves {}", turns.join(" "))
        };
        let (limit, time) = match allowance {
            Allowance::Milliseconds(time) => (
                format!("movetime {time}"),
                Duration::from_millis(time.into()),
            ),
            Allowance::Nodes(nodes) => (format!("nodes {nodes}"), Duration::from_micros(nodes)),
        };
        let answer = self.ask(
            &format!("position startpos{turns}\ngo {limit}"),
            "bestmove",
            time + GRACE,
        )?;
        let text = answer.split_whitespace().next().unwrap_or_default();
        game.position()
            .parse_turn(text)
            .with_context(|| format!("it played {text:?} in {}", game.position()))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
