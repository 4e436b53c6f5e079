//! What a pad's button does, for a front end in which people type instead of tapping.

use crate::{
    chat::{
        controls::{PadKind, on_pad},
        effects::Button,
    },
    rules::Point,
};

impl Button {
    pub fn pad_kind(&self) -> Option<PadKind> {
        on_pad(&self.id).map(|(kind, _)| kind)
    }

    /// Whether it is the arrow for this step.
    pub fn steps(&self, from: Point, to: Point) -> bool {
        let last_step = on_pad(&self.id).and_then(|(_, path)| path.steps.last().copied());
        self.label == to.to_string() && last_step.is_some_and(|(direction, _)| from.neighbor(direction) == Some(to))
    }

    pub fn continues_a_chain(&self) -> bool {
        on_pad(&self.id).is_some_and(|(_, path)| path.steps.len() > 1)
    }
}
