//! Another program as a player in a match.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use anyhow::{Context, bail};

use crate::rules::{Game, Turn, Variant};

/// A program that is silent for this much longer than it was given has hung.
const GRACE: Duration = Duration::from_mins(1);

/// What a program may spend on a turn.
#[derive(Clone, Copy)]
pub enum TurnLimit {
    Milliseconds(u32),
    Nodes(u64),
}

impl TurnLimit {
    fn go_command(self) -> String {
        match self {
            Self::Milliseconds(time) => format!("go movetime {time}"),
            Self::Nodes(nodes) => format!("go nodes {nodes}"),
        }
    }

    fn expected_time(self) -> Duration {
        match self {
            Self::Milliseconds(time) => Duration::from_millis(time.into()),
            Self::Nodes(nodes) => Duration::from_micros(nodes),
        }
    }
}

/// A child process that speaks the engine protocol.
pub struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Program {
    pub fn start(command: &str, variant: Variant) -> anyhow::Result<Self> {
        let mut words = command.split_whitespace();
        let name = words.next().context("the command is empty")?;
        let mut child = Command::new(name)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let input = child.stdin.take().context("it has no pipes")?;
        let output = child.stdout.take().context("it has no pipes")?;
        let mut program = Self {
            child,
            input,
            lines: read_in_background(output),
        };

        program.ask("uci", "uciok", GRACE)?;
        if variant != Variant::Standard {
            let request = format!("setoption name Variant value {variant}\nisready");
            program.ask(&request, "readyok", GRACE)?;
        }
        Ok(program)
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        self.ask("ucinewgame\nisready", "readyok", GRACE)?;
        Ok(())
    }

    pub fn choose(&mut self, game: &Game, limit: TurnLimit) -> anyhow::Result<Turn> {
        let turns: Vec<_> = game.turns().iter().map(ToString::to_string).collect();
        let moves = if turns.is_empty() {
            String::new()
        } else {
            format!(" moves {}", turns.join(" "))
        };
        let request = format!("position startpos{moves}\n{}", limit.go_command());
        let answer = self.ask(&request, "bestmove", limit.expected_time() + GRACE)?;

        let text = answer.split_whitespace().next().unwrap_or_default();
        game.position()
            .parse_turn(text)
            .with_context(|| format!("it played {text:?} in {}", game.position()))
    }

    /// Sends `request`, and returns the rest of the first line that starts with `answer`.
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
}

impl Drop for Program {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            _ = self.child.wait();
        }
    }
}

/// A thread does the reading, so that the wait for a line can time out.
fn read_in_background(output: ChildStdout) -> Receiver<String> {
    let (sender, lines) = channel();
    thread::spawn(move || {
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}
