//! What a proof consists of, and its form as text.

use std::{collections::HashMap, fmt, str::FromStr};

use anyhow::{Context, bail, ensure};

use crate::rules::{Color, Position, Turn};

const HEADING: &str = "fanorona certificate 1";

/// How a game ends if both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proved {
    WinFor(Color),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The side does not lose.
    Hold,
    Win,
}

/// One turn for `side` in each position that can come about, short of the tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub side: Color,
    pub goal: Goal,
    pub turns: HashMap<Position, Turn>,
}

/// The strategies that have been found for `start`: a win for one side, or a hold for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    pub start: Position,
    pub strategies: Vec<Strategy>,
}

impl Certificate {
    /// A certificate that claims nothing yet.
    pub const fn new(start: Position) -> Self {
        Self {
            start,
            strategies: Vec::new(),
        }
    }

    /// What it shows, if its strategies are sound.
    pub fn claim(&self) -> Option<Proved> {
        let win = self
            .strategies
            .iter()
            .find(|strategy| strategy.goal == Goal::Win);
        if let Some(win) = win {
            return Some(Proved::WinFor(win.side));
        }
        let is_drawn = Color::ALL.into_iter().all(|side| self.covers(side));
        is_drawn.then_some(Proved::Draw)
    }

    pub fn covers(&self, side: Color) -> bool {
        self.strategies.iter().any(|strategy| strategy.side == side)
    }
}

impl Strategy {
    pub const fn title(&self) -> &'static str {
        match (self.side, self.goal) {
            (Color::White, Goal::Hold) => "White does not lose",
            (Color::White, Goal::Win) => "White wins",
            (Color::Black, Goal::Hold) => "Black does not lose",
            (Color::Black, Goal::Win) => "Black wins",
        }
    }

    /// An empty strategy with this title, if it is one.
    fn titled(title: &str) -> Option<Self> {
        for side in Color::ALL {
            for goal in [Goal::Hold, Goal::Win] {
                let strategy = Self {
                    side,
                    goal,
                    turns: HashMap::new(),
                };
                if strategy.title() == title {
                    return Some(strategy);
                }
            }
        }
        None
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}\n{} {}", self.start.variant(), self.start)?;
        for strategy in &self.strategies {
            let mut rows: Vec<_> = strategy
                .turns
                .iter()
                .map(|(position, turn)| format!("{position} {turn}"))
                .collect();
            rows.sort();
            writeln!(f, "{}", strategy.title())?;
            for row in rows {
                writeln!(f, "{row}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Certificate {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let mut lines = text
            .lines()
            .map(str::trim)
            .zip(1..)
            .filter(|(line, _)| !line.is_empty());
        ensure!(
            lines.next().is_some_and(|(line, _)| line == HEADING),
            "it does not begin with {HEADING:?}"
        );
        let (variant, start) = lines
            .next()
            .and_then(|(line, _)| line.split_once(' '))
            .context("it has no start")?;
        let start = Position::parse(start, variant.parse()?).context("its start is no position")?;
        let mut certificate = Self::new(start);
        for (line, number) in lines {
            certificate
                .read_line(line)
                .with_context(|| format!("line {number}"))?;
        }
        Ok(certificate)
    }
}

impl Certificate {
    fn read_line(&mut self, line: &str) -> anyhow::Result<()> {
        if let Some(strategy) = Strategy::titled(line) {
            self.strategies.push(strategy);
            return Ok(());
        }
        let (Some(strategy), Some((position, turn))) =
            (self.strategies.last_mut(), line.rsplit_once(' '))
        else {
            bail!("it is neither a claim nor a position and a turn under one");
        };
        let position = Position::parse(position, self.start.variant())?;
        strategy.turns.insert(position, position.parse_turn(turn)?);
        Ok(())
    }
}
