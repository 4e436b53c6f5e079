//! A whole turn, and its notation.

use std::fmt;

use super::{Capture, Direction, Point, PointSet, Step};

/// Each step of a chain takes a stone, and a side has at most this many.
const MAX_STEPS: usize = 22;

/// All that one side does before the other moves: a paika, or a chain of captures.
///
/// It is written as the origin and then each point reached, such as `f4-e5W-e4A`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn {
    origin: Point,
    len: u8,
    /// The first `len` are the steps. The rest never change, so that the derived `Eq` holds.
    hops: [(Direction, Option<Capture>); MAX_STEPS],
    taken: PointSet,
}

impl Turn {
    pub(super) const fn without_steps(origin: Point) -> Self {
        Self {
            origin,
            len: 0,
            hops: [(Direction::North, None); MAX_STEPS],
            taken: PointSet::EMPTY,
        }
    }

    pub(super) fn followed_by(mut self, step: Step) -> Self {
        self.hops[usize::from(self.len)] = (step.direction, step.capture);
        self.len += 1;
        self.taken = self.taken | step.taken;
        self
    }

    /// Where the stone starts.
    pub const fn origin(&self) -> Point {
        self.origin
    }

    /// Where the stone ends.
    pub fn destination(&self) -> Point {
        self.steps().last().map_or(self.origin, |step| step.to)
    }

    /// Every stone that the turn takes.
    pub const fn taken(&self) -> PointSet {
        self.taken
    }

    /// The steps, in order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step> + use<> {
        let mut at = self.origin;
        // The victims of the steps that are still to come.
        let mut victims = self.taken;
        let hops = self.hops.into_iter().take(self.len.into());
        hops.map(move |(direction, capture)| {
            let from = at;
            let to = from.neighbor_unchecked(direction);
            let taken = match capture {
                Some(capture) => capture.victims(from, direction, victims),
                None => PointSet::EMPTY,
            };
            at = to;
            victims = victims - taken;
            Step {
                from,
                to,
                direction,
                capture,
                taken,
            }
        })
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.origin)?;
        for step in self.steps() {
            write!(f, "-{}", step.to)?;
            if let Some(capture) = step.capture {
                write!(f, "{}", capture.letter())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
