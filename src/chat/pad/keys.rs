//! What a pad's button does, for a front end in which people type instead of tapping.

use super::{Path, Target};
use crate::{
    chat::{Button, control::Control},
    rules::Point,
};

impl Button {
    pub fn pad_target(&self) -> Option<Target> {
        self.on_pad().map(|(target, _)| target)
    }

    /// Whether it is the arrow for this step.
    pub fn steps(&self, from: Point, to: Point) -> bool {
        let last_step = self.on_pad().and_then(|(_, path)| path.steps.last().copied());
        self.label == to.to_string() && last_step.is_some_and(|(direction, _)| from.neighbor(direction) == Some(to))
    }

    pub fn continues_a_chain(&self) -> bool {
        self.on_pad().is_some_and(|(_, path)| path.steps.len() > 1)
    }

    fn on_pad(&self) -> Option<(Target, Path)> {
        if let Control::Pad(target, path) = Control::parse(&self.id)? { Some((target, path)) } else { None }
    }
}
