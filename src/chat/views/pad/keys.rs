//! What a pad's button does, for a front end in which people type instead of tapping.

use crate::{
    chat::{
        controls::{PadKind, Path, on_pad},
        effects::Button,
    },
    rules::{Capture, Point},
};

impl Button {
    pub fn pad_kind(&self) -> Option<PadKind> {
        on_pad(&self.id).map(|(kind, _)| kind)
    }

    /// The id that makes the typed steps on this button's pad, beginning with the stone that is named first.
    pub fn id_for_turn(&self, text: &str) -> Option<String> {
        let typed = points(text);
        let (&(origin, _), steps) = typed.split_first()?;
        self.id_along(Path::new(origin, []), steps, text)
    }

    /// For **End turn**: the id that goes on from there instead. The text may name the stone's point first.
    pub fn id_for_going_on(&self, text: &str) -> Option<String> {
        let (_, path) = on_pad(&self.id).filter(|(_, path)| path.ends && self.emoji.is_none())?;
        match &points(text)[..] {
            [(from, _), steps @ ..] if Some(*from) == path.at() && !steps.is_empty() => {
                self.id_along(path, steps, text)
            }
            step @ [_] => self.id_along(path, step, text),
            _ => None,
        }
    }

    fn id_along(
        &self,
        mut path: Path,
        steps: &[(Point, Option<Capture>)],
        text: &str,
    ) -> Option<String> {
        for &(to, capture) in steps {
            path.steps.push((path.at()?.direction_to(to)?, capture));
        }
        path.ends = text.ends_with('.');
        Some(format!("{}:{path}", self.id.rsplit_once(':')?.0))
    }
}

/// Each point in the text, with the way of capturing that follows it.
fn points(text: &str) -> Vec<(Point, Option<Capture>)> {
    let point_at = |start: usize| Point::parse(text.get(start..start + 2)?);
    let capture_at = |start: usize| {
        let letter = char::from(text.as_bytes().get(start)?.to_ascii_uppercase());
        Capture::ALL
            .into_iter()
            .find(|capture| capture.letter() == letter && point_at(start).is_none())
    };
    (0..text.len())
        .filter_map(|start| Some((point_at(start)?, capture_at(start + 2))))
        .collect()
}
