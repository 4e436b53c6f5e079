//! States the rules of a turn step by step, and names the rule that a step breaks.

use super::{
    Capture, Direction, Point, PointSet, Position, Role, Step, StepError, Turn,
    giving::offers_a_capture,
};

/// A turn in the making: a chosen stone and its steps so far, all legal.
///
/// ```
/// use fanorona_bot::rules::{Chain, Point, Variant};
///
/// let point = |name| Point::parse(name).unwrap();
/// let chain = Chain::new(Variant::Standard.start(), point("d3"))?;
/// let ways = chain.try_step(point("e3"), None)?;
/// assert_eq!(ways.len(), 2, "by approach or by withdrawal");
/// assert_eq!(ways[1].turn().unwrap().to_string(), "d3-e3W");
/// # Ok::<(), fanorona_bot::rules::StepError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    before: Position,
    so_far: Turn,
    last: Option<Step>,
    visited: PointSet,
}

impl Chain {
    /// Picks up the stone on `origin`, which may turn out to have no step.
    ///
    /// # Errors
    /// If the side to move has no stone there.
    pub fn new(before: Position, origin: Point) -> Result<Self, StepError> {
        match before.stone_at(origin) {
            Some(color) if color == before.side_to_move() => {
                Ok(Self::new_unchecked(before, origin))
            }
            Some(_) => Err(StepError::OpponentsStone(origin)),
            None if before.variant().points().contains(origin) => Err(StepError::NoStone(origin)),
            None => Err(StepError::OffBoard(origin)),
        }
    }

    pub(super) fn new_unchecked(before: Position, origin: Point) -> Self {
        Self {
            before,
            so_far: Turn::without_steps(origin),
            last: None,
            visited: origin.into(),
        }
    }

    /// Where the stone began.
    pub const fn origin(&self) -> Point {
        self.so_far.origin()
    }

    /// Where the stone stands now.
    pub fn at(&self) -> Point {
        self.last.map_or(self.origin(), |step| step.to)
    }

    /// The steps so far.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step> + use<> {
        self.so_far.steps()
    }

    /// The turn that stopping here would make. There is none before the first step.
    pub fn turn(&self) -> Option<Turn> {
        self.last.map(|_| self.so_far)
    }

    /// The legal next steps. A step that can capture in both ways is listed twice.
    pub fn next_steps(&self) -> impl Iterator<Item = Step> + use<> {
        let chain = *self;
        let neighbors = Direction::ALL
            .into_iter()
            .filter_map(move |direction| chain.at().neighbor(direction));
        neighbors
            .filter_map(move |to| chain.steps_to(to).ok())
            .flatten()
            .flatten()
    }

    /// Whether there is a legal next step.
    pub fn can_go_on(&self) -> bool {
        self.next_steps().next().is_some()
    }

    /// Steps to `to`. That gives one chain, or two if `capture` is left open and both ways apply.
    ///
    /// # Errors
    /// Names the rule that the step breaks.
    pub fn try_step(&self, to: Point, capture: Option<Capture>) -> Result<Vec<Self>, StepError> {
        let steps = self.steps_to(to)?.into_iter().flatten();
        let chains: Vec<_> = steps
            .filter(|step| capture.is_none() || step.capture == capture)
            .map(|step| self.followed_by(step))
            .collect();
        match capture {
            Some(_) if self.before.role() == Some(Role::Giver) => Err(StepError::GiverTakesNothing),
            Some(capture) if chains.is_empty() => Err(StepError::NothingToTake(capture, to)),
            _ => Ok(chains),
        }
    }

    /// Adds every turn that begins with this chain and is longer.
    pub(super) fn collect_continuations(&self, turns: &mut Vec<Turn>) {
        for step in self.next_steps() {
            let longer = self.followed_by(step);
            turns.push(longer.so_far);
            longer.collect_continuations(turns);
        }
    }

    fn followed_by(&self, step: Step) -> Self {
        let visited = self.visited | step.to.into();
        Self {
            so_far: self.so_far.followed_by(step),
            last: Some(step),
            visited,
            ..*self
        }
    }

    /// The legal steps to `to`: a paika, or one or both kinds of capture. An array spares an
    /// allocation.
    fn steps_to(&self, to: Point) -> Result<[Option<Step>; 2], StepError> {
        let from = self.at();
        let direction = self.direction_to(to)?;
        let paika = Step {
            from,
            to,
            direction,
            capture: None,
            taken: PointSet::EMPTY,
        };

        let mut enemy = self.before.stones(!self.before.side_to_move()) - self.so_far.taken();
        match self.before.role() {
            Some(Role::Giver) if offers_a_capture(self.before.into(), from, to) => {
                return Ok([Some(paika), None]);
            }
            Some(Role::Giver) => return Err(StepError::NothingOffered),
            Some(Role::Taker) => {
                // The taker gets only the nearest stone of a line.
                let nearest = [to.neighbor(direction), from.neighbor(direction.opposite())];
                enemy = enemy & nearest.into_iter().flatten().collect();
            }
            None => {}
        }

        let captures = Capture::ALL.map(|capture| {
            let taken = capture.victims(from, direction, enemy);
            let step = Step {
                capture: Some(capture),
                taken,
                ..paika
            };
            (!taken.is_empty()).then_some(step)
        });
        if captures.iter().any(Option::is_some) {
            Ok(captures)
        } else if self.last.is_some() {
            Err(StepError::ChainMustCapture(to))
        } else if self.before.role() == Some(Role::Taker) {
            Err(StepError::TakerMustCapture)
        } else if self.before.capture_is_compulsory() {
            Err(StepError::MustCapture)
        } else {
            Ok([Some(paika), None])
        }
    }

    /// The direction of the step to `to`, if it passes every rule that ignores what it takes.
    fn direction_to(&self, to: Point) -> Result<Direction, StepError> {
        let from = self.at();
        let variant = self.before.variant();
        if !variant.points().contains(to) {
            return Err(StepError::OffBoard(to));
        }

        if let Some(last) = self.last {
            if !variant.has_chains() {
                return Err(StepError::OneStepOnly);
            }
            if self.before.role().is_some() {
                return Err(StepError::OneStepWhileGiving);
            }
            if last.capture.is_none() {
                return Err(StepError::AfterPaika);
            }
        }

        let direction = from
            .direction_to(to)
            .ok_or(StepError::NotAdjacent(from, to))?;
        if direction.is_diagonal() && !from.is_strong() {
            Err(StepError::WeakPoint(from))
        } else if self.visited.contains(to) {
            Err(StepError::Revisited(to))
        } else if !(self.before.empty_points() | self.so_far.taken()).contains(to) {
            Err(StepError::Occupied(to))
        } else if self.last.is_some_and(|last| last.direction == direction) {
            Err(StepError::SameDirection(to))
        } else {
            Ok(direction)
        }
    }
}
