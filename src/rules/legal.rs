//! The turns that a position allows.

use super::{Chain, PointSet, Position, Role, Turn};

/// A turn that is not legal where it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not legal here")]
pub struct IllegalTurn(pub(super) Turn);

impl Position {
    /// The stones with which a legal turn can begin.
    pub fn movable(&self) -> PointSet {
        let capturers = self.capturers();
        if self.role() == Some(Role::Taker)
            || (self.variant().must_capture() && !capturers.is_empty())
        {
            return capturers;
        }
        let free = self.free_stones();
        if self.role() == Some(Role::Giver) {
            return free
                .iter()
                .filter(|&origin| Chain::new_unchecked(*self, origin).can_go_on())
                .collect();
        }
        free
    }

    /// Every legal turn. Each path, and each place to stop along it, is a turn of its own.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        for origin in self.movable().iter() {
            Chain::new_unchecked(*self, origin).collect_continuations(&mut turns);
        }
        turns
    }

    /// The position after `turn`.
    ///
    /// # Errors
    /// If the turn is not legal here.
    pub fn try_play(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        let replayed = Chain::new(*self, turn.origin()).and_then(|chain| {
            turn.steps().try_fold(chain, |chain, step| {
                Ok(chain.try_step(step.to, step.capture)?[0])
            })
        });
        match replayed {
            Ok(chain) if chain.turn() == Some(turn) => Ok(self.play_unchecked(turn)),
            _ => Err(IllegalTurn(turn)),
        }
    }
}
