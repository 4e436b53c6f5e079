//! A pad, and the choices that its picture, text and buttons share.

use super::{menu::Menu, stage::PadStage};
use crate::{
    chat::{
        controls::{Control, PadKind, Path, on_pad},
        effects::Button,
        views::Audience,
    },
    render::Nameplate,
    rules::{ByColor, Direction, Point, PointSet, Position, Turn},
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
    /// These follow the pad's own buttons. There is room for two.
    pub extra_buttons: Vec<Button>,
    pub strong_points: bool,
    /// The turn that led here and the position before it, where no other board shows that.
    pub last_turn: Option<(Position, Turn)>,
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
            extra_buttons: Vec::new(),
            strong_points: false,
            last_turn: None,
        }
    }

    /// A lesson skips no step, and lets the learner try what is not allowed, so that it can be
    /// explained.
    pub(super) fn is_lesson(&self) -> bool {
        matches!(on_pad(&self.id), Some((PadKind::Lesson, _)))
    }

    /// The stage that is shown for `stage`, once the taps that offer no choice are skipped.
    pub(super) fn shown_stage(&self, stage: PadStage) -> PadStage {
        if self.is_lesson() {
            stage.picking_up(self.position, self.offered_stones())
        } else if self.menu(&stage).is_some() {
            stage
        } else {
            stage.skipping_ahead(self.position)
        }
    }

    /// The menu of whole turns, from left to right as on the picture. A lesson teaches by stone and
    /// arrow, and has none.
    pub(super) fn menu(&self, stage: &PadStage) -> Option<Menu> {
        if self.is_lesson() {
            return None;
        }
        let mut menu = Menu::of(self.position, stage, self.extra_buttons.len())?;
        menu.turns
            .sort_by_key(|turn| self.screen_order(turn.origin()));
        Some(menu)
    }

    /// The stones that can be picked up.
    pub(super) fn offered_stones(&self) -> PointSet {
        if self.is_lesson() {
            self.position.stones(self.position.side_to_move())
        } else {
            self.position.movable()
        }
    }

    /// A key that sorts points from left to right, and then upwards, as they lie on the picture.
    pub(super) fn screen_order(&self, point: Point) -> (i16, i16) {
        let (x, y) = (i16::from(point.file()), i16::from(point.rank()));
        if self.audience.flipped {
            (-x, -y)
        } else {
            (x, y)
        }
    }

    /// The arrow that points as a step in this direction does on the picture.
    pub(super) fn arrow(&self, direction: Direction) -> &'static str {
        ARROWS[self.oriented(direction) as usize]
    }

    /// Turns a direction on the board into one on the screen, or the other way round.
    pub(super) fn oriented(&self, direction: Direction) -> Direction {
        if self.audience.flipped {
            direction.opposite()
        } else {
            direction
        }
    }
}
