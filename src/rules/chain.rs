use super::{
    Capture, Direction, Point, PointSet, Position, Role, Step, Turn, giving::offers_a_capture,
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

/// The rule that a choice of stone, or a step, breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The variant's board lacks the point.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The origin is empty.
    #[error("there is no stone on {0}")]
    NoStone(Point),
    /// The origin holds an enemy stone.
    #[error("the stone on {0} is the opponent's")]
    OpponentsStone(Point),
    /// The destination holds a stone.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The second point is not a neighbour of the first.
    #[error("a stone moves one point at a time, and {1} is not next to {0}")]
    NotAdjacent(Point, Point),
    /// A diagonal step from this weak point.
    #[error("{0} is a weak point, with no diagonal lines")]
    WeakPoint(Point),
    /// The step to this point does not capture in the way that was named.
    #[error("the step to {1} takes nothing by {way}", way = if *.0 == Capture::Approach { "approach" } else { "withdrawal" })]
    NothingToTake(Capture, Point),
    /// A paika, where a capture is possible.
    #[error("a capture is compulsory")]
    MustCapture,
    /// The step to this point repeats the direction of the one before.
    #[error("the step to {0} goes in the same direction twice running")]
    SameDirection(Point),
    /// The stone has stood on this point earlier in the turn.
    #[error("{0} was already visited this turn")]
    Revisited(Point),
    /// A step after a paika.
    #[error("only a capture can be continued")]
    AfterPaika,
    /// The step to this point would continue a chain without capturing.
    #[error("a chain goes on only by capturing, and the step to {0} takes nothing")]
    ChainMustCapture(Point),
    /// A second step in a variant without chains.
    #[error("in this variant a turn is one step")]
    OneStepOnly,
    /// A second step while stones are being given in a vela.
    #[error("while stones are being given, a turn is one step")]
    OneStepWhileGiving,
    /// A step that takes nothing, by the taker in a vela.
    #[error("while stones are being given, White must take one each turn")]
    TakerMustCapture,
    /// A capture named by the giver in a vela.
    #[error("while stones are being given, Black takes nothing")]
    GiverTakesNothing,
    /// A step by the giver in a vela, after which the taker would have no capture.
    #[error("while stones are being given, Black must leave White a capture")]
    NothingOffered,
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
        let fitting = steps.filter(|step| capture.is_none() || step.capture == capture);
        let chains: Vec<_> = fitting.map(|step| self.followed_by(step)).collect();
        match capture {
            Some(_) if self.before.role() == Some(Role::Giver) => Err(StepError::GiverTakesNothing),
            Some(capture) if chains.is_empty() => Err(StepError::NothingToTake(capture, to)),
            _ => Ok(chains),
        }
    }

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

    fn steps_to(&self, to: Point) -> Result<[Option<Step>; 2], StepError> {
        let (from, direction) = (self.at(), self.direction_to(to)?);
        let paika = [
            Some(Step {
                from,
                to,
                direction,
                capture: None,
                taken: PointSet::EMPTY,
            }),
            None,
        ];
        let mut enemy = self.before.stones(!self.before.side_to_move()) - self.so_far.taken();
        match self.before.role() {
            Some(Role::Giver) if offers_a_capture(self.before.into(), from, to) => {
                return Ok(paika);
            }
            Some(Role::Giver) => return Err(StepError::NothingOffered),
            // Only the nearest stone of a line goes.
            Some(Role::Taker) => {
                let nearest = [to.neighbor(direction), from.neighbor(direction.opposite())];
                enemy = enemy & nearest.into_iter().flatten().collect();
            }
            None => {}
        }
        let captures = Capture::ALL.map(|capture| {
            let taken = capture.victims(from, direction, enemy);
            (!taken.is_empty()).then_some(Step {
                from,
                to,
                direction,
                capture: Some(capture),
                taken,
            })
        });
        if captures.iter().any(Option::is_some) {
            Ok(captures)
        } else if self.last.is_some() {
            Err(StepError::ChainMustCapture(to))
        } else if self.before.role() == Some(Role::Taker) {
            Err(StepError::TakerMustCapture)
        } else if self.before.variant().must_capture() && !self.before.capturers().is_empty() {
            Err(StepError::MustCapture)
        } else {
            Ok(paika)
        }
    }

    /// Checks all that does not depend on what the step takes.
    fn direction_to(&self, to: Point) -> Result<Direction, StepError> {
        let (from, variant) = (self.at(), self.before.variant());
        if !variant.points().contains(to) {
            return Err(StepError::OffBoard(to));
        }
        match self.last {
            Some(_) if !variant.has_chains() => return Err(StepError::OneStepOnly),
            Some(_) if self.before.role().is_some() => return Err(StepError::OneStepWhileGiving),
            Some(last) if last.capture.is_none() => return Err(StepError::AfterPaika),
            _ => {}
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
