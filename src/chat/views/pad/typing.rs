//! Turns typed steps into the id of a pad's button, for a front end where people cannot tap.

use crate::{
    chat::{
        controls::{PadKind, Path, on_pad},
        effects::Button,
    },
    rules::{Capture, Point},
};

/// The length of a point's name, such as `e3`.
const POINT_LENGTH: usize = 2;

impl Button {
    /// What this button's pad is for, if it is on a pad.
    pub fn pad_kind(&self) -> Option<PadKind> {
        on_pad(&self.id).map(|(kind, _)| kind)
    }

    /// The id that makes the typed steps on this button's pad, with the stone that is named first.
    pub fn id_for_turn(&self, text: &str) -> Option<String> {
        let typed = typed_points(text);
        let (&(origin, _), steps) = typed.split_first()?;
        self.id_along(Path::new(origin, []), steps, text)
    }

    /// If this is **End turn**, the id that goes on with the typed steps instead. The text may name
    /// the stone's point first.
    pub fn id_for_going_on(&self, text: &str) -> Option<String> {
        let (_, path) = on_pad(&self.id)?;
        // The analysis board has keys for whole turns too, but they have an arrow.
        let is_end_turn = path.ends && self.emoji.is_none();
        if !is_end_turn {
            return None;
        }

        let typed = typed_points(text);
        let steps = match &typed[..] {
            [_] => &typed[..],
            [(from, _), steps @ ..] if Some(*from) == path.at() => steps,
            _ => return None,
        };
        self.id_along(path, steps, text)
    }

    fn id_along(
        &self,
        mut path: Path,
        steps: &[(Point, Option<Capture>)],
        text: &str,
    ) -> Option<String> {
        for &(to, capture) in steps {
            let direction = path.at()?.direction_to(to)?;
            path.steps.push((direction, capture));
        }
        path.ends = text.ends_with('.');

        let (prefix, _own_path) = self.id.rsplit_once(':')?;
        Some(format!("{prefix}:{path}"))
    }
}

/// Each point in the text, with the way of capturing that follows it.
fn typed_points(text: &str) -> Vec<(Point, Option<Capture>)> {
    let mut points = Vec::new();
    for start in 0..text.len() {
        if let Some(point) = point_at(text, start) {
            points.push((point, capture_at(text, start + POINT_LENGTH)));
        }
    }
    points
}

fn point_at(text: &str, start: usize) -> Option<Point> {
    Point::parse(text.get(start..start + POINT_LENGTH)?)
}

fn capture_at(text: &str, start: usize) -> Option<Capture> {
    // The `a` of `a3` is a file, and does not mean approach.
    if point_at(text, start).is_some() {
        return None;
    }
    let letter = char::from(text.as_bytes().get(start)?.to_ascii_uppercase());
    Capture::ALL
        .into_iter()
        .find(|capture| capture.letter() == letter)
}
