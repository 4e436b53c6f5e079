//! Which question the pad asks.

use crate::{
    chat::controls::Path,
    rules::{Chain, Direction, PointSet, Position, Reading, Step, Turn, TurnError},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Stone,
    Direction(Chain),
    /// The chain's next step can capture in both ways. Each comes with the path that choosing it gives.
    Capture(Chain, Vec<(Step, Path)>),
}

pub enum Progress {
    Asking(Stage),
    Whole(Turn),
}

impl Progress {
    pub fn along(position: Position, path: &Path) -> Result<Self, TurnError> {
        let Some(origin) = path.origin else {
            return Ok(Self::Asking(Stage::Stone));
        };
        let mut chain = Chain::new(position, origin)?;
        for &(direction, capture) in &path.steps {
            match chain.try_step(
                chain.at().neighbor(direction).ok_or(TurnError::NotATurn)?,
                capture,
            )?[..]
            {
                [longer] => chain = longer,
                _ => return Ok(Self::Asking(Stage::capture(chain, direction))),
            }
        }
        Ok(match chain.turn() {
            Some(turn) if path.ends || !chain.can_go_on() => Self::Whole(turn),
            _ => Self::Asking(Stage::Direction(chain)),
        })
    }

    /// A typed turn that is not whole yet lands in the pad.
    pub fn typed(position: Position, text: &str) -> Result<Self, TurnError> {
        match position.read(text) {
            Reading::Play(turn) => Ok(Self::Whole(turn)),
            Reading::Continue(chain) => Ok(Self::Asking(Stage::Direction(chain))),
            Reading::Ask(turns) => Self::between(position, &turns),
            Reading::Refuse(error) => Err(error),
        }
    }

    /// Asks about the first step in which the turns differ. An answer keeps the steps typed after it.
    fn between(position: Position, turns: &[Turn]) -> Result<Self, TurnError> {
        let mut progress = Self::along(position, &shared_path(turns))?;
        if let Self::Asking(Stage::Capture(chain, ways)) = &mut progress {
            for (step, path) in ways {
                let chosen = turns
                    .iter()
                    .filter(|turn| turn.steps().nth(chain.steps().len()) == Some(*step));
                *path = shared_path(&chosen.copied().collect::<Vec<_>>());
            }
        }
        Ok(progress)
    }
}

/// The path of turns over the same points, as far as their first difference, which it leaves open.
fn shared_path(turns: &[Turn]) -> Path {
    let Some(first) = turns.first() else {
        return Path::default();
    };
    let shared = first.steps().enumerate().take_while(|&(index, step)| {
        turns
            .iter()
            .all(|turn| turn.steps().nth(index) == Some(step))
    });
    let path = Path::new(first.origin(), shared.map(|(_, step)| step));
    match first.steps().nth(path.steps.len()) {
        Some(open) => path.towards(open.direction),
        None => path,
    }
}

impl Stage {
    fn capture(chain: Chain, direction: Direction) -> Self {
        let steps = chain
            .next_steps()
            .filter(|step| step.direction == direction);
        Self::Capture(
            chain,
            steps
                .map(|step| (step, Path::new(chain.origin(), chain.steps().chain([step]))))
                .collect(),
        )
    }

    pub const fn chain(&self) -> Option<&Chain> {
        match self {
            Self::Stone => None,
            Self::Direction(chain) | Self::Capture(chain, _) => Some(chain),
        }
    }

    /// Skips the choice of a stone, where `stones` leave none.
    pub fn picking_up(self, position: Position, stones: PointSet) -> Self {
        let only_stone = only(stones.iter()).filter(|_| self == Self::Stone);
        only_stone
            .and_then(|origin| Chain::new(position, origin).ok())
            .map_or(self, Self::Direction)
    }

    /// Skips the taps that offer no choice, but never the one that plays the turn.
    pub fn skipping_ahead(self, position: Position) -> Self {
        let stage = self.picking_up(position, position.movable());
        let forced = match &stage {
            Self::Direction(chain) => {
                let mut directions: Vec<_> =
                    chain.next_steps().map(|step| step.direction).collect();
                directions.dedup();
                // Once the turn could end, stepping on is a choice. The question of how to capture offers both.
                let is_choice = chain.turn().is_some() && chain.next_steps().count() == 1;
                only(directions.into_iter())
                    .filter(|_| !is_choice)
                    .map(|direction| Path::of(chain).towards(direction))
            }
            Self::Stone | Self::Capture(..) => None,
        };
        match forced.map(|path| Progress::along(position, &path)) {
            Some(Ok(Progress::Asking(next))) => next.skipping_ahead(position),
            _ => stage,
        }
    }

    /// The path of the question that was shown before this one, which `shown` derives from a stage.
    pub fn back(&self, position: Position, shown: impl Fn(Self) -> Self) -> Option<Path> {
        let start = match self {
            Self::Stone => return None,
            Self::Direction(chain) => Path::of(chain).shortened(),
            Self::Capture(chain, _) => Some(Path::of(chain)),
        };
        let question = |stage: &Self| (std::mem::discriminant(stage), stage.chain().copied());
        std::iter::successors(start, |path| path.clone().shortened()).find(|path| {
            matches!(Progress::along(position, path), Ok(Progress::Asking(stage)) if question(&shown(stage.clone())) != question(self))
        })
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
