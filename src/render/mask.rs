//! Smooth shapes without a colour. imageproc draws only hard edges, so a shape is drawn large and
//! then scaled down.

use image::{GrayImage, Luma, imageops};
use imageproc::{drawing, point::Point};

use super::palette::OPAQUE;

const ZOOM: i32 = 4;

/// A place that may lie between pixels, measured in pixels of the finished picture.
pub(super) type Subpixel = (f32, f32);

/// Which pixels a shape covers, as offsets from the place where it is stamped.
#[derive(Default)]
pub(super) struct Mask {
    pub spans: Vec<CoveredSpan>,
    pub edges: Vec<EdgePixel>,
}

/// A stretch of a row that is wholly covered.
#[derive(Clone, Copy)]
pub(super) struct CoveredSpan {
    pub x: i16,
    pub y: i16,
    pub length: u16,
}

/// A pixel that is partly covered.
pub(super) struct EdgePixel {
    pub x: i16,
    pub y: i16,
    /// Above 0 and below [`OPAQUE`].
    pub coverage: u8,
}

impl Mask {
    /// Reads 0 as bare and 255 as covered. The image's first pixel lies at `left`, `top`.
    pub fn from_image(image: &GrayImage, left: i32, top: i32) -> Self {
        let mut mask = Self::default();
        for (x, y, &Luma([gray])) in image.enumerate_pixels() {
            let (x, y) = ((left + x as i32) as i16, (top + y as i32) as i16);
            let coverage = ((u32::from(gray) * u32::from(OPAQUE) + 127) / 255) as u8;
            match coverage {
                0 => {}
                OPAQUE => mask.cover(x, y),
                _ => mask.edges.push(EdgePixel { x, y, coverage }),
            }
        }
        mask
    }

    /// Adds a pixel to the last span if it follows that, or else begins a new one.
    fn cover(&mut self, x: i16, y: i16) {
        match self.spans.last_mut() {
            Some(span) if span.y == y && span.x + span.length as i16 == x => span.length += 1,
            _ => self.spans.push(CoveredSpan { x, y, length: 1 }),
        }
    }

    pub fn disc(radius: f32) -> Self {
        MaskBuilder::around(radius).disc((0.0, 0.0), radius).mask()
    }

    pub fn ring(inner: f32, outer: f32) -> Self {
        MaskBuilder::around(outer)
            .disc((0.0, 0.0), outer)
            .hole(inner)
            .mask()
    }
}

/// A shape in the making, at four times its size.
pub(super) struct MaskBuilder {
    image: GrayImage,
    left: i32,
    top: i32,
}

impl MaskBuilder {
    /// Makes room for all that lies within `margin` of the box between two corners.
    pub fn between(one: Subpixel, other: Subpixel, margin: f32) -> Self {
        let bounds = |one: f32, other: f32| {
            let low = (one.min(other) - margin).floor() as i32 - 1;
            let high = (one.max(other) + margin).ceil() as i32 + 1;
            (low, high)
        };
        let (left, right) = bounds(one.0, other.0);
        let (top, bottom) = bounds(one.1, other.1);
        let width = (right - left) * ZOOM;
        let height = (bottom - top) * ZOOM;
        Self {
            image: GrayImage::new(width as u32, height as u32),
            left,
            top,
        }
    }

    /// Makes room for all that lies within `radius` of the origin.
    pub fn around(radius: f32) -> Self {
        Self::between((0.0, 0.0), (0.0, 0.0), radius)
    }

    fn zoomed(&self, (x, y): Subpixel) -> (i32, i32) {
        (
            ((x - self.left as f32) * ZOOM as f32).round() as i32,
            ((y - self.top as f32) * ZOOM as f32).round() as i32,
        )
    }

    fn circle(mut self, center: Subpixel, radius: f32, gray: u8) -> Self {
        let center = self.zoomed(center);
        let radius = (radius * ZOOM as f32 - 0.5) as i32;
        drawing::draw_filled_circle_mut(&mut self.image, center, radius, Luma([gray]));
        self
    }

    pub fn disc(self, center: Subpixel, radius: f32) -> Self {
        self.circle(center, radius, 255)
    }

    /// Clears a disc round the origin.
    pub fn hole(self, radius: f32) -> Self {
        self.circle((0.0, 0.0), radius, 0)
    }

    pub fn polygon(mut self, corners: &[Subpixel]) -> Self {
        let mut corners: Vec<_> = corners
            .iter()
            .map(|&corner| self.zoomed(corner))
            .map(|(x, y)| Point::new(x, y))
            .collect();
        // imageproc panics on an outline that ends where it began.
        while corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        if corners.len() > 2 {
            drawing::draw_polygon_mut(&mut self.image, &corners, Luma([255]));
        }
        self
    }

    /// A line with round ends.
    pub fn stroke(self, from: Subpixel, to: Subpixel, width: f32) -> Self {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        // A polygon includes its outline, which adds half a fine pixel on either side.
        let scale = (width - 1.0 / ZOOM as f32) / 2.0 / dx.hypot(dy).max(f32::EPSILON);
        let bias = 0.5 / ZOOM as f32;
        let beside = |(x, y): Subpixel, side: f32| {
            (x - dy * scale * side - bias, y + dx * scale * side - bias)
        };
        self.polygon(&[
            beside(from, 1.0),
            beside(to, 1.0),
            beside(to, -1.0),
            beside(from, -1.0),
        ])
        .disc(from, width / 2.0)
        .disc(to, width / 2.0)
    }

    pub fn polyline(mut self, corners: &[Subpixel], width: f32) -> Self {
        for pair in corners.windows(2) {
            self = self.stroke(pair[0], pair[1], width);
        }
        self
    }

    /// A polygon that has grown by `radius` all round, which also rounds its corners.
    pub fn rounded(self, corners: &[Subpixel], radius: f32) -> Self {
        let outline: Vec<_> = corners.iter().chain(corners.first()).copied().collect();
        self.polygon(corners).polyline(&outline, 2.0 * radius)
    }

    pub fn mask(self) -> Mask {
        let (width, height) = self.image.dimensions();
        let small = imageops::thumbnail(&self.image, width / ZOOM as u32, height / ZOOM as u32);
        Mask::from_image(&small, self.left, self.top)
    }
}
