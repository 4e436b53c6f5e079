//! Works out which question the pad asks next, from the taps or the text so far.

use std::mem::discriminant;

use crate::{
    chat::controls::Path,
    rules::{Chain, Direction, PointSet, Position, Reading, Step, Turn, TurnError},
};

/// A question that the pad asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadStage {
    /// Which stone moves?
    Stone,
    /// Where does the stone go next?
    Direction(Chain),
    /// Does the chain's next step capture by approach or by withdrawal? Each way comes with the
    /// path that choosing it gives.
    Capture(Chain, Vec<(Step, Path)>),
}

/// How far a turn has come.
pub enum TurnProgress {
    Asking(PadStage),
    Whole(Turn),
}

impl TurnProgress {
    /// Follows the taps of `path`, as far as the first step that could capture in both ways.
    pub fn along(position: Position, path: &Path) -> Result<Self, TurnError> {
        let Some(origin) = path.origin else {
            return Ok(Self::Asking(PadStage::Stone));
        };

        let mut chain = Chain::new(position, origin)?;
        for &(direction, capture) in &path.steps {
            let to = chain.at().neighbor(direction).ok_or(TurnError::NotATurn)?;
            let ways = chain.try_step(to, capture)?;
            let [longer] = ways[..] else {
                return Ok(Self::Asking(PadStage::capture(chain, direction)));
            };
            chain = longer;
        }

        Ok(match chain.turn() {
            Some(turn) if path.ends || !chain.can_go_on() => Self::Whole(turn),
            _ => Self::Asking(PadStage::Direction(chain)),
        })
    }

    /// Reads a typed turn. One that is not whole yet is finished on the pad.
    pub fn typed(position: Position, text: &str) -> Result<Self, TurnError> {
        match position.read(text) {
            Reading::Play(turn) => Ok(Self::Whole(turn)),
            Reading::Continue(chain) => Ok(Self::Asking(PadStage::Direction(chain))),
            Reading::Ask(turns) => Self::between(position, &turns),
            Reading::Refuse(error) => Err(error),
        }
    }

    /// Asks about the first step in which the turns differ. An answer keeps the steps that were
    /// typed after it.
    fn between(position: Position, turns: &[Turn]) -> Result<Self, TurnError> {
        let mut progress = Self::along(position, &shared_path(turns))?;
        if let Self::Asking(PadStage::Capture(chain, ways)) = &mut progress {
            let steps_made = chain.steps().len();
            for (step, path) in ways {
                let mut chosen = turns.to_vec();
                chosen.retain(|turn| turn.steps().nth(steps_made) == Some(*step));
                *path = shared_path(&chosen);
            }
        }
        Ok(progress)
    }
}

/// The path that turns over the same points have in common. It ends with the first step in which
/// they differ, and leaves open how that captures.
fn shared_path(turns: &[Turn]) -> Path {
    let Some(first) = turns.first() else {
        return Path::default();
    };

    let mut path = Path::new(first.origin(), []);
    for (index, step) in first.steps().enumerate() {
        let is_shared = turns
            .iter()
            .all(|turn| turn.steps().nth(index) == Some(step));
        if !is_shared {
            return path.towards(step.direction);
        }
        path.steps.push((step.direction, step.capture));
    }
    path
}

impl PadStage {
    fn capture(chain: Chain, direction: Direction) -> Self {
        let mut ways = Vec::new();
        for step in chain
            .next_steps()
            .filter(|step| step.direction == direction)
        {
            let path = Path::new(chain.origin(), chain.steps().chain([step]));
            ways.push((step, path));
        }
        Self::Capture(chain, ways)
    }

    pub const fn chain(&self) -> Option<&Chain> {
        match self {
            Self::Stone => None,
            Self::Direction(chain) | Self::Capture(chain, _) => Some(chain),
        }
    }

    /// The turn that would be played if it ended here.
    pub(super) fn turn_so_far(&self) -> Option<Turn> {
        self.chain().and_then(Chain::turn)
    }

    /// Skips the choice of a stone, if `stones` holds only one.
    pub fn picking_up(self, position: Position, stones: PointSet) -> Self {
        if self == Self::Stone
            && stones.len() == 1
            && let Some(origin) = stones.iter().next()
            && let Ok(chain) = Chain::new(position, origin)
        {
            return Self::Direction(chain);
        }
        self
    }

    /// Skips the taps that offer no choice, but never the one that plays the turn.
    pub fn skipping_ahead(self, position: Position) -> Self {
        let stage = self.picking_up(position, position.movable());
        if let Self::Direction(chain) = &stage
            && let Some(direction) = forced_direction(chain)
        {
            let path = Path::of(chain).towards(direction);
            if let Ok(TurnProgress::Asking(next)) = TurnProgress::along(position, &path) {
                return next.skipping_ahead(position);
            }
        }
        stage
    }

    /// The path to the question that was shown before this one. `shown` gives the stage that the
    /// pad shows for a stage, after what it skips.
    pub fn back(&self, position: Position, shown: impl Fn(Self) -> Self) -> Option<Path> {
        let mut path = match self {
            Self::Stone => return None,
            Self::Direction(chain) => Path::of(chain).shortened()?,
            Self::Capture(chain, _) => Path::of(chain),
        };
        loop {
            if let Ok(TurnProgress::Asking(earlier)) = TurnProgress::along(position, &path)
                && !self.asks_the_same_as(&shown(earlier))
            {
                return Some(path);
            }
            path = path.shortened()?;
        }
    }

    /// This is `==`, except that the paths of a capture's answers may differ.
    fn asks_the_same_as(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other) && self.chain() == other.chain()
    }
}

/// The direction of the chain's next step, if there is no need to ask for it.
fn forced_direction(chain: &Chain) -> Option<Direction> {
    let direction = chain.next_steps().next()?.direction;
    if chain.next_steps().any(|step| step.direction != direction) {
        return None;
    }

    // Once the turn could end, stepping on is a choice. But a step that captures in both ways
    // leads to a question that offers End turn too, so nothing is lost by skipping to it.
    let is_choice = chain.turn().is_some() && chain.next_steps().count() == 1;
    if is_choice { None } else { Some(direction) }
}
