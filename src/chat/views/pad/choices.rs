//! What a pad offers at each stage: stones to pick up, or steps.

use super::{stage::PadStage, view::Pad};
use crate::{
    chat::controls::Path,
    render::BoardChoice,
    rules::{Chain, Point, PointSet, Position, Step, Turn},
};

/// The eye cannot part more arrows than this, where they come from several stones.
const MOST_FIRST_STEPS: usize = 6;

/// A choice, and the taps that making it adds up to.
pub struct PadKey {
    pub choice: BoardChoice,
    pub path: Path,
}

impl PadKey {
    fn stone(position: Position, point: Point) -> Self {
        Self {
            choice: BoardChoice::Stone(point),
            path: Path::new(point, foregone_step(position, point)),
        }
    }

    fn step(chain: &Chain, step: Step) -> Self {
        Self {
            choice: BoardChoice::Step(step),
            path: Path::new(chain.origin(), chain.steps().chain([step])),
        }
    }
}

impl Pad {
    /// The stage's choices, from left to right as the picture has them.
    pub(super) fn keys(&self, stage: &PadStage) -> Vec<PadKey> {
        let mut keys = match stage {
            PadStage::Start => first_steps(self.position).unwrap_or_else(|| stones(self.position)),
            PadStage::Direction(chain) => next_steps(chain),
            PadStage::Capture(_, ways) => {
                let key = |(step, path): &(Step, Path)| PadKey {
                    choice: BoardChoice::Step(*step),
                    path: path.clone(),
                };
                ways.iter().map(key).collect()
            }
        };
        keys.sort_by_key(|key| {
            let marked = key.choice.marked_points();
            marked.iter().map(|point| self.screen_order(point)).min()
        });
        keys
    }

    /// The taps that lead to the screen before this one.
    pub(super) fn way_back(&self, stage: &PadStage) -> Option<Path> {
        let path = match stage {
            PadStage::Start => return None,
            PadStage::Direction(chain) => Path::of(chain).shortened()?,
            PadStage::Capture(chain, _) => Path::of(chain),
        };
        if let Some(stone) = path.origin
            && path.steps.is_empty()
            && (first_steps(self.position).is_some()
                || foregone_step(self.position, stone).is_some())
        {
            return Some(Path::default());
        }
        Some(path)
    }

    /// The turn that has been made once this key's step is.
    pub(super) fn turn_after(&self, stage: &PadStage, step: Step) -> Option<Turn> {
        let chain = match stage.chain() {
            Some(chain) => *chain,
            None => Chain::new(self.position, step.from).ok()?,
        };
        chain.try_step(step.to, step.capture).ok()?.pop()?.turn()
    }
}

fn stones(position: Position) -> Vec<PadKey> {
    let movable = position.movable().iter();
    movable
        .map(|point| PadKey::stone(position, point))
        .collect()
}

/// The stone's only step, which picking it up can make. That must not play a turn unseen, so the
/// chain has to go on from there.
fn foregone_step(position: Position, stone: Point) -> Option<Step> {
    let chain = Chain::new(position, stone).ok()?;
    let [step] = chain.next_steps().collect::<Vec<_>>()[..] else {
        return None;
    };
    let longer = chain.try_step(step.to, step.capture).ok()?.pop()?;
    longer.can_go_on().then_some(step)
}

fn next_steps(chain: &Chain) -> Vec<PadKey> {
    let steps = chain.next_steps();
    steps.map(|step| PadKey::step(chain, step)).collect()
}

/// Every first step, if one picture can show them all. No stone need be chosen then.
fn first_steps(position: Position) -> Option<Vec<PadKey>> {
    let stones = position.movable();
    let mut keys = Vec::new();
    for stone in stones.iter() {
        keys.extend(next_steps(&Chain::new(position, stone).ok()?));
    }
    let is_clear = stones.len() == 1 || (keys.len() <= MOST_FIRST_STEPS && stand_apart(&keys));
    is_clear.then_some(keys)
}

/// Whether each number can mean only one step.
fn stand_apart(keys: &[PadKey]) -> bool {
    let mut marked = PointSet::EMPTY;
    let mut reached = PointSet::EMPTY;
    for step in keys.iter().filter_map(|key| key.choice.step()) {
        let points = BoardChoice::Step(step).marked_points();
        if !(points & (marked | reached)).is_empty() || marked.contains(step.to) {
            return false;
        }
        marked = marked | points;
        reached = reached | step.to.into();
    }
    true
}
