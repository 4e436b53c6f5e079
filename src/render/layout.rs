//! Where things are in the picture of a board.

use super::canvas::{Area, Pixel};
use crate::rules::{Direction, Point, Variant};

/// From one point to the next.
pub(super) const CELL: i32 = 88;
pub(super) const STONE_RADIUS: f32 = 30.0;
pub(super) const HEIGHT: i32 = 628;
pub(super) const HEADER_Y: i32 = 41;
pub(super) const FOOTER_Y: i32 = 596;
pub(super) const MARGIN: i32 = 12;

const TOP_RANK_Y: i32 = 134;
/// From the outermost points to the middle of their coordinates.
const LABEL_GAP: i32 = 54;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub variant: Variant,
    pub flipped: bool,
}

impl Layout {
    pub fn is_narrow(self) -> bool {
        self.variant.files() < Variant::Standard.files()
    }

    /// The small board keeps some width that it does not need, for the names and the footer.
    pub fn width(self) -> i32 {
        if self.is_narrow() { 656 } else { 864 }
    }

    fn grid(self) -> Area {
        let across = CELL * (i32::from(self.variant.files()) - 1);
        let left = (self.width() - across) / 2 + if self.is_narrow() { 0 } else { MARGIN };
        Area {
            left,
            top: TOP_RANK_Y,
            right: left + across,
            bottom: TOP_RANK_Y + 4 * CELL,
        }
    }

    /// The wood, with room for the coordinates.
    pub fn panel(self) -> Area {
        let grid = self.grid();
        Area {
            left: MARGIN,
            top: grid.top - 54,
            right: self.width() - MARGIN,
            bottom: grid.bottom + 80,
        }
    }

    pub fn center(self, point: Point) -> Pixel {
        let (grid, across, up) = (
            self.grid(),
            CELL * i32::from(point.file()),
            CELL * i32::from(point.rank()),
        );
        if self.flipped {
            (grid.right - across, grid.top + up)
        } else {
            (grid.left + across, grid.bottom - up)
        }
    }

    pub fn file_label(self, point: Point) -> Pixel {
        (self.center(point).0, self.grid().bottom + LABEL_GAP - 3)
    }

    pub fn rank_label(self, point: Point) -> Pixel {
        (self.grid().left - LABEL_GAP, self.center(point).1)
    }

    /// The way that a step points in the picture.
    pub fn seen(self, direction: Direction) -> Direction {
        if self.flipped {
            direction.opposite()
        } else {
            direction
        }
    }
}
