//! Works out which question the pad asks next, from the taps or the text so far.

use crate::{
    chat::controls::Path,
    rules::{Chain, Direction, Position, Reading, Step, Turn, TurnError},
};

/// A question that the pad asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadStage {
    /// Which stone moves or, where they are few, which step comes first?
    Start,
    /// Where does the stone go next?
    Direction(Chain),
    /// Does the chain's next step capture by approach or by withdrawal? Only a typed step leaves
    /// that open. Each way comes with the path that choosing it gives.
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
            return Ok(Self::Asking(PadStage::Start));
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
            Self::Start => None,
            Self::Direction(chain) | Self::Capture(chain, _) => Some(chain),
        }
    }

    /// The turn that would be played if it ended here.
    pub(super) fn turn_so_far(&self) -> Option<Turn> {
        self.chain().and_then(Chain::turn)
    }
}
