//! A pad, and the choices that its picture, text and buttons share.

use super::stage::PadStage;
use crate::{
    chat::{
        controls::{Control, Path},
        effects::Button,
        views::Audience,
    },
    render::Nameplate,
    rules::{ByColor, Direction, Point, Position, Turn},
};

/// An arrow for each direction, clockwise from north.
const ARROWS: [&str; 8] = ["⬆️", "↗️", "➡️", "↘️", "⬇️", "↙️", "⬅️", "↖️"];

pub struct Pad {
    /// The start of its buttons' ids. Each button adds its path.
    pub id: String,
    pub position: Position,
    pub players: ByColor<Nameplate>,
    pub audience: Audience,
    /// The text above the question.
    pub heading: String,
    /// What went wrong with the last tap. Unlike the heading, nobody is spared it.
    pub warning: String,
    /// These follow the pad's own buttons. There is room for two.
    pub extra_buttons: Vec<Button>,
    /// The id of what **Back** does on the first screen, if the pad was opened from another.
    pub way_out: Option<String>,
    pub strong_points: bool,
    /// The turn that led here and the position before it, where no other board shows that.
    pub last_turn: Option<(Position, Turn)>,
    /// The turn before that, where no other board has shown it.
    pub turn_before_last: Option<Turn>,
    pub clocks: ByColor<Option<String>>,
}

impl Pad {
    /// `tap` makes the button for a path.
    pub fn new<C: Control>(
        tap: impl Fn(Path) -> C,
        position: Position,
        audience: Audience,
    ) -> Self {
        Self {
            id: tap(Path::default()).id(),
            position,
            players: audience.words.side_nameplates(),
            audience,
            heading: String::new(),
            warning: String::new(),
            extra_buttons: Vec::new(),
            way_out: None,
            strong_points: false,
            last_turn: None,
            turn_before_last: None,
            clocks: ByColor::default(),
        }
    }

    /// Whether keys are named in notation rather than numbered.
    pub(super) const fn uses_notation(&self, stage: &PadStage) -> bool {
        self.audience.uses_notation() || matches!(stage, PadStage::Capture(..))
    }

    /// A key that sorts points from left to right, and then downwards, as they lie on the picture.
    pub(super) fn screen_order(&self, point: Point) -> (i16, i16) {
        let (x, y) = (i16::from(point.file()), i16::from(point.rank()));
        if self.audience.flipped {
            (-x, y)
        } else {
            (x, -y)
        }
    }

    /// The arrow that points as a step in this direction does on the picture.
    pub(super) fn arrow(&self, direction: Direction) -> &'static str {
        let on_screen = if self.audience.flipped {
            direction.opposite()
        } else {
            direction
        };
        ARROWS[on_screen as usize]
    }
}
