//! Smooth shapes without a colour. imageproc draws hard edges only, so they are sketched large and scaled down.

use image::{GrayImage, Luma, imageops};
use imageproc::{drawing, point::Point};

use super::palette::OPAQUE;

const ZOOM: i32 = 4;

/// A place in a sketch, in pixels of the finished picture.
pub(super) type Spot = (f32, f32);

/// Which pixels a shape covers, as offsets from the place where it is stamped.
#[derive(Default)]
pub(super) struct Mask {
    /// Wholly covered stretches: x, y and length.
    pub spans: Vec<(i16, i16, u16)>,
    /// Partly covered pixels: x, y and coverage.
    pub fringe: Vec<(i16, i16, u8)>,
}

impl Mask {
    /// Reads 0 as bare and 255 as covered. The image's first pixel lies at `left`, `top`.
    pub fn from_image(image: &GrayImage, left: i32, top: i32) -> Self {
        let mut mask = Self::default();
        for (x, y, &Luma([gray])) in image.enumerate_pixels() {
            let (x, y) = ((left + x as i32) as i16, (top + y as i32) as i16);
            match (
                ((u32::from(gray) * u32::from(OPAQUE) + 127) / 255) as u8,
                mask.spans.last_mut(),
            ) {
                (0, _) => {}
                (OPAQUE, Some((start, row, length)))
                    if *row == y && *start + *length as i16 == x =>
                {
                    *length += 1;
                }
                (OPAQUE, _) => mask.spans.push((x, y, 1)),
                (coverage, _) => mask.fringe.push((x, y, coverage)),
            }
        }
        mask
    }

    pub fn disc(radius: f32) -> Self {
        Sketch::around(radius).disc((0.0, 0.0), radius).mask()
    }

    pub fn ring(inner: f32, outer: f32) -> Self {
        Sketch::around(outer)
            .disc((0.0, 0.0), outer)
            .hole(inner)
            .mask()
    }
}

/// A shape in the making, at four times its size.
pub(super) struct Sketch {
    image: GrayImage,
    left: i32,
    top: i32,
}

impl Sketch {
    /// With room for all that lies within `margin` of the box between two corners.
    pub fn between(one: Spot, other: Spot, margin: f32) -> Self {
        let span = |a: f32, b: f32| {
            (
                (a.min(b) - margin).floor() as i32 - 1,
                (a.max(b) + margin).ceil() as i32 + 1,
            )
        };
        let ((left, right), (top, bottom)) = (span(one.0, other.0), span(one.1, other.1));
        Self {
            image: GrayImage::new(
                ((right - left) * ZOOM) as u32,
                ((bottom - top) * ZOOM) as u32,
            ),
            left,
            top,
        }
    }

    pub fn around(radius: f32) -> Self {
        Self::between((0.0, 0.0), (0.0, 0.0), radius)
    }

    fn zoomed(&self, (x, y): Spot) -> (i32, i32) {
        (
            ((x - self.left as f32) * ZOOM as f32).round() as i32,
            ((y - self.top as f32) * ZOOM as f32).round() as i32,
        )
    }

    fn circle(mut self, center: Spot, radius: f32, gray: u8) -> Self {
        let center = self.zoomed(center);
        drawing::draw_filled_circle_mut(
            &mut self.image,
            center,
            (radius * ZOOM as f32 - 0.5) as i32,
            Luma([gray]),
        );
        self
    }

    pub fn disc(self, center: Spot, radius: f32) -> Self {
        self.circle(center, radius, 255)
    }

    /// Clears a disc round the origin.
    pub fn hole(self, radius: f32) -> Self {
        self.circle((0.0, 0.0), radius, 0)
    }

    pub fn polygon(mut self, corners: &[Spot]) -> Self {
        let mut corners: Vec<_> = corners
            .iter()
            .map(|&spot| self.zoomed(spot))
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
    pub fn stroke(self, from: Spot, to: Spot, width: f32) -> Self {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        // A polygon includes its outline, which adds half a fine pixel on either side.
        let scale = (width - 1.0 / ZOOM as f32) / 2.0 / dx.hypot(dy).max(f32::EPSILON);
        let bias = 0.5 / ZOOM as f32;
        let beside =
            |(x, y): Spot, side: f32| (x - dy * scale * side - bias, y + dx * scale * side - bias);
        self.polygon(&[
            beside(from, 1.0),
            beside(to, 1.0),
            beside(to, -1.0),
            beside(from, -1.0),
        ])
        .disc(from, width / 2.0)
        .disc(to, width / 2.0)
    }

    pub fn polyline(self, spots: &[Spot], width: f32) -> Self {
        spots
            .windows(2)
            .fold(self, |sketch, pair| sketch.stroke(pair[0], pair[1], width))
    }

    /// A polygon that has grown by `radius` all round, which also rounds its corners.
    pub fn rounded(self, corners: &[Spot], radius: f32) -> Self {
        let outline: Vec<_> = corners.iter().chain(corners.first()).copied().collect();
        self.polygon(corners).polyline(&outline, 2.0 * radius)
    }

    pub fn mask(self) -> Mask {
        let (width, height) = self.image.dimensions();
        let small = imageops::thumbnail(&self.image, width / ZOOM as u32, height / ZOOM as u32);
        Mask::from_image(&small, self.left, self.top)
    }
}
