//! Where things are in the picture of a board.

use super::canvas::{Area, Pixel};
use crate::rules::{Direction, Point, Variant};

/// The distance from one point to the next.
pub(super) const CELL: i32 = 88;
pub(super) const STONE_RADIUS: f32 = 30.0;
pub(super) const HEIGHT: i32 = 628;
pub(super) const HEADER_Y: i32 = 41;
pub(super) const FOOTER_Y: i32 = 596;
pub(super) const MARGIN: i32 = 12;

const WIDTH: i32 = 864;
/// The small board keeps some width that it does not need, for the names and the footer.
const NARROW_WIDTH: i32 = 656;

const TOP_RANK_Y: i32 = 134;
/// The distance from the outermost points to the middle of their coordinates.
const LABEL_GAP: i32 = 54;
const WOOD_ABOVE: i32 = 54;
/// There is more wood below the points than above, to hold the letters of the files.
const WOOD_BELOW: i32 = 80;

#[derive(Clone, Copy)]
pub(super) struct BoardLayout {
    pub variant: Variant,
    pub flipped: bool,
}

impl BoardLayout {
    pub fn is_narrow(self) -> bool {
        self.variant.files() < Variant::Standard.files()
    }

    pub fn width(self) -> i32 {
        if self.is_narrow() {
            NARROW_WIDTH
        } else {
            WIDTH
        }
    }

    /// The rectangle between the four corner points.
    fn grid(self) -> Area {
        let across = CELL * (i32::from(self.variant.files()) - 1);
        let room_for_ranks = if self.is_narrow() { 0 } else { MARGIN };
        let left = (self.width() - across) / 2 + room_for_ranks;
        Area {
            left,
            top: TOP_RANK_Y,
            right: left + across,
            bottom: TOP_RANK_Y + CELL * (i32::from(Point::RANKS) - 1),
        }
    }

    /// The wood, with room for the coordinates.
    pub fn panel(self) -> Area {
        let grid = self.grid();
        Area {
            left: MARGIN,
            top: grid.top - WOOD_ABOVE,
            right: self.width() - MARGIN,
            bottom: grid.bottom + WOOD_BELOW,
        }
    }

    pub fn center(self, point: Point) -> Pixel {
        let grid = self.grid();
        let across = CELL * i32::from(point.file());
        let up = CELL * i32::from(point.rank());
        if self.flipped {
            (grid.right - across, grid.top + up)
        } else {
            (grid.left + across, grid.bottom - up)
        }
    }

    pub fn file_label(self, point: Point) -> Pixel {
        let (x, _) = self.center(point);
        (x, self.grid().bottom + LABEL_GAP - 3)
    }

    pub fn rank_label(self, point: Point) -> Pixel {
        let (_, y) = self.center(point);
        (self.grid().left - LABEL_GAP, y)
    }

    /// The way that a step points in the picture.
    pub fn as_drawn(self, direction: Direction) -> Direction {
        if self.flipped {
            direction.opposite()
        } else {
            direction
        }
    }
}
