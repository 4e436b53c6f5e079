//! What the line charts share: their size, their title, and the placing of values.

use super::{
    canvas::{Area, Canvas, Pixel},
    ink::Ink,
    layout::MARGIN,
    mask::{Mask, MaskBuilder, Subpixel},
};

pub(super) const WIDTH: i32 = 864;
pub(super) const HEIGHT: i32 = 520;
pub(super) const TITLE_X: i32 = MARGIN + 12;
pub(super) const TITLE_Y: i32 = 40;
pub(super) const AXIS_TEXT_SIZE: u8 = 24;

/// A line has no more corners than this, which is one for every two pixels.
const MAX_CORNERS: usize = 400;

/// Spreads `count` values across an area, with `low` at the bottom and `high` at the top.
pub(super) struct Plot {
    pub area: Area,
    pub count: usize,
    pub low: f64,
    pub high: f64,
}

impl Plot {
    /// Where the value with this index goes.
    pub fn place(&self, index: usize, value: f64) -> Subpixel {
        let area = self.area;
        let across = if self.count > 1 {
            index as f32 / (self.count - 1) as f32
        } else {
            0.5
        };
        let up = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) as f32;
        let x = area.left as f32 + across * (area.right - area.left) as f32;
        let y = area.bottom as f32 - up * (area.bottom - area.top) as f32;
        (x, y)
    }

    /// The indexes that the line passes through, the first and the last among them.
    pub fn corners(&self) -> impl Iterator<Item = usize> {
        let count = self.count;
        let kept = count.min(MAX_CORNERS);
        (0..kept).map(move |corner| corner * (count - 1) / (kept - 1).max(1))
    }

    pub fn draw_line(&self, canvas: &mut Canvas, line: &[Subpixel], width: f32) {
        let mask = self.mask_builder().polyline(line, width).mask();
        canvas.stamp(&mask, (0, 0), Ink::Path);
    }

    /// All that lies between `line` and the height `level`.
    pub fn between(&self, line: &[Subpixel], level: i32) -> Mask {
        let mut outline = line.to_vec();
        if let (Some(&(first_x, _)), Some(&(last_x, _))) = (line.first(), line.last()) {
            outline.push((last_x, level as f32));
            outline.push((first_x, level as f32));
        }
        self.mask_builder().polygon(&outline).mask()
    }

    fn mask_builder(&self) -> MaskBuilder {
        const ROOM_FOR_THE_LINE: f32 = 4.0;
        let top_left = (self.area.left as f32, self.area.top as f32);
        let bottom_right = (self.area.right as f32, self.area.bottom as f32);
        MaskBuilder::between(top_left, bottom_right, ROOM_FOR_THE_LINE)
    }
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

pub(super) fn nearest_pixel((x, y): Subpixel) -> Pixel {
    (x.round() as i32, y.round() as i32)
}
