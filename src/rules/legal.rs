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
        if self.replay(turn) == Some(turn) {
            Ok(self.play_unchecked(turn))
        } else {
            Err(IllegalTurn(turn))
        }
    }

    /// The turn that the steps of `turn` make here, if they are legal. It may take other stones.
    fn replay(&self, turn: Turn) -> Option<Turn> {
        let mut chain = Chain::new(*self, turn.origin()).ok()?;
        for step in turn.steps() {
            chain = *chain.try_step(step.to, step.capture).ok()?.first()?;
        }
        chain.turn()
    }
}
