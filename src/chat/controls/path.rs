use std::fmt::{self, Write};

use super::field::{Field, Parts, after};
use crate::rules::{Capture, Chain, Direction, Point, Step};

/// A step's letter: by row, no capture named, approach and withdrawal; by column, clockwise from north.
const LETTERS: [(Option<Capture>, &str); 3] = [
    (None, "abcdefgh"),
    (Some(Capture::Approach), "nopqrstu"),
    (Some(Capture::Withdrawal), "QRSTUVWX"),
];

/// The taps so far, as a button carries them: the origin, a letter a step, and a dot to end the turn.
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

    /// Where it leads, unless that is off the board.
    pub fn at(&self) -> Option<Point> {
        self.steps
            .iter()
            .try_fold(self.origin?, |at, &(direction, _)| at.neighbor(direction))
    }

    /// With one more step, whose way of capturing is left open.
    pub fn towards(mut self, direction: Direction) -> Self {
        self.steps.push((direction, None));
        self
    }

    /// Without its last tap, unless it has none.
    pub fn shortened(mut self) -> Option<Self> {
        if self.steps.pop().is_none() {
            self.origin.take()?;
        }
        Some(Self {
            ends: false,
            ..self
        })
    }

    pub fn parse(text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::default());
        }
        let (origin, letters) = text.split_at_checked(2)?;
        let step = |letter| {
            LETTERS
                .iter()
                .find_map(|&(capture, row)| Some((Direction::ALL[row.find(letter)?], capture)))
        };
        let steps = letters
            .strip_suffix('.')
            .unwrap_or(letters)
            .chars()
            .map(step)
            .collect::<Option<_>>()?;
        Some(Self {
            origin: Some(Point::parse(origin)?),
            steps,
            ends: letters.ends_with('.'),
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
            let row = LETTERS.iter().filter(|(named, _)| *named == capture);
            row.filter_map(|(_, letters)| letters.chars().nth(direction as usize))
                .try_for_each(|letter| f.write_char(letter))?;
        }
        if self.ends { f.write_char('.') } else { Ok(()) }
    }
}

/// It is always the last field of an id, and such an id starts with `pad`.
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

/// What the id of a pad's button says, whichever feature it belongs to.
pub fn on_pad(id: &str) -> Option<(PadKind, Path)> {
    let mut parts = after("pad", id)?;
    let kind = match parts.next()? {
        "match" => PadKind::Match,
        "lesson" => PadKind::Lesson,
        "puzzle" => PadKind::Puzzle,
        "explore" => PadKind::Explore,
        _ => PadKind::Other,
    };
    Some((kind, Path::parse(parts.next_back()?)?))
}
