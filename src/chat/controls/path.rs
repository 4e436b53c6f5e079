//! The taps made so far on a move pad, as its buttons carry them.

use std::fmt::{self, Write};

use super::field::{Field, Parts, parts_after};
use crate::rules::{Capture, Chain, Direction, Point, Step};

/// The letters that stand for steps with this way of capturing, or with none named. There is one
/// for each direction, clockwise from north.
const fn step_letters(capture: Option<Capture>) -> &'static str {
    match capture {
        None => "abcdefgh",
        Some(Capture::Approach) => "nopqrstu",
        Some(Capture::Withdrawal) => "QRSTUVWX",
    }
}

fn parse_step(letter: char) -> Option<(Direction, Option<Capture>)> {
    for capture in [None, Some(Capture::Approach), Some(Capture::Withdrawal)] {
        if let Some(index) = step_letters(capture).find(letter) {
            return Some((Direction::ALL[index], capture));
        }
    }
    None
}

/// The taps so far. They are written as the origin, a letter for each step, and a dot if they end
/// the turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    pub origin: Option<Point>,
    pub steps: Vec<(Direction, Option<Capture>)>,
    pub ends: bool,
}

impl Path {
    pub fn new(origin: Point, steps: impl IntoIterator<Item = Step>) -> Self {
        Self {
            origin: Some(origin),
            steps: steps
                .into_iter()
                .map(|step| (step.direction, step.capture))
                .collect(),
            ends: false,
        }
    }

    pub fn of(chain: &Chain) -> Self {
        Self::new(chain.origin(), chain.steps())
    }

    /// The point where the path leads, unless it is empty or leaves the board.
    pub fn at(&self) -> Option<Point> {
        let mut at = self.origin?;
        for &(direction, _) in &self.steps {
            at = at.neighbor(direction)?;
        }
        Some(at)
    }

    /// Adds a step, and leaves its way of capturing open.
    pub fn towards(mut self, direction: Direction) -> Self {
        self.steps.push((direction, None));
        self
    }

    /// The path without its last tap, or `None` if it is empty.
    pub fn shortened(mut self) -> Option<Self> {
        if self.steps.pop().is_none() {
            self.origin.take()?;
        }
        self.ends = false;
        Some(self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::default());
        }

        let (origin, rest) = text.split_at_checked(2)?;
        let letters = rest.strip_suffix('.').unwrap_or(rest);
        Some(Self {
            origin: Some(Point::parse(origin)?),
            steps: letters.chars().map(parse_step).collect::<Option<_>>()?,
            ends: rest.ends_with('.'),
        })
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(origin) = self.origin else {
            return Ok(());
        };
        write!(f, "{origin}")?;
        for &(direction, capture) in &self.steps {
            let letter = step_letters(capture).as_bytes()[direction as usize];
            f.write_char(char::from(letter))?;
        }
        if self.ends {
            f.write_char('.')?;
        }
        Ok(())
    }
}

/// A path is always the last field of an id, and such an id starts with `pad`.
impl Field for Path {
    fn read(parts: &mut Parts) -> Option<Self> {
        Self::parse(parts.next()?)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// What a pad's turn is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKind {
    Match,
    Lesson,
    Puzzle,
    Explore,
    Other,
}

/// Reads the id of a pad's button, whichever feature it belongs to. Any other id gives `None`.
pub fn on_pad(id: &str) -> Option<(PadKind, Path)> {
    let mut parts = parts_after("pad", id)?;
    let kind = match parts.next()? {
        "match" => PadKind::Match,
        "lesson" => PadKind::Lesson,
        "puzzle" => PadKind::Puzzle,
        "explore" => PadKind::Explore,
        _ => PadKind::Other,
    };
    Some((kind, Path::parse(parts.next_back()?)?))
}
