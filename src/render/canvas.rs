//! A picture in a theme's palette. Whatever falls outside it is cut off.

use super::{
    ink::Ink,
    mask::Mask,
    palette::{OPAQUE, Palette},
};
use crate::model::Theme;

/// A place in a picture: how far across and how far down from the top left corner.
pub(super) type Pixel = (i32, i32);

/// A rectangle. Its right and bottom edges are just outside it.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn inset(self, by: i32) -> Self {
        Self {
            left: self.left + by,
            top: self.top + by,
            right: self.right - by,
            bottom: self.bottom - by,
        }
    }

    /// The same rows, from `left` to `right`.
    pub const fn with_x(self, left: i32, right: i32) -> Self {
        Self {
            left,
            right,
            ..self
        }
    }

    /// The same columns, from `top` to `bottom`.
    pub const fn with_y(self, top: i32, bottom: i32) -> Self {
        Self {
            top,
            bottom,
            ..self
        }
    }
}

#[derive(Clone)]
pub(super) struct Canvas {
    pub theme: Theme,
    pub width: i32,
    pub height: i32,
    /// Palette indexes, row by row.
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(theme: Theme, width: i32, height: i32) -> Self {
        Self {
            theme,
            width,
            height,
            pixels: vec![Ink::Page as u8; (width * height) as usize],
        }
    }

    /// Adds blank rows at the bottom.
    pub fn extend_down(&mut self, rows: i32) {
        self.height += rows;
        self.pixels
            .resize((self.width * self.height) as usize, Ink::Page as u8);
    }

    /// The part of a row that is on the canvas.
    fn span(&mut self, (x, y): Pixel, length: i32) -> &mut [u8] {
        let start = x.max(0);
        let end = (x + length).min(self.width);
        if start >= end || !(0..self.height).contains(&y) {
            return &mut [];
        }
        let row = y * self.width;
        &mut self.pixels[(row + start) as usize..(row + end) as usize]
    }

    /// Copies a row of pixels, if all of it fits.
    pub fn copy(&mut self, at: Pixel, row: &[u8]) {
        let span = self.span(at, row.len() as i32);
        if span.len() == row.len() {
            span.copy_from_slice(row);
        }
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        for y in area.top..area.bottom {
            self.span((area.left, y), area.right - area.left)
                .fill(ink as u8);
        }
    }

    pub fn fill_rounded(&mut self, area: Area, radius: i32, ink: Ink) {
        let corner = Mask::disc(radius as f32);
        let inner = area.inset(radius);
        for x in [inner.left, inner.right] {
            for y in [inner.top, inner.bottom] {
                self.stamp(&corner, (x, y), ink);
            }
        }
        self.fill(inner.with_x(area.left, area.right), ink);
        self.fill(inner.with_y(area.top, area.bottom), ink);
    }

    /// Paints the shape of `mask`, with its origin at `at`.
    pub fn stamp(&mut self, mask: &Mask, at: Pixel, ink: Ink) {
        self.tint(mask, at, ink, OPAQUE);
    }

    /// Stamps so that the picture shows through. The `opacity` goes up to [`OPAQUE`].
    pub fn tint(&mut self, mask: &Mask, (x, y): Pixel, ink: Ink, opacity: u8) {
        let blends = Palette::of(self.theme).blends(ink);

        for span in &mask.spans {
            let start = (x + i32::from(span.x), y + i32::from(span.y));
            let pixels = self.span(start, span.length.into());
            if opacity == OPAQUE {
                pixels.fill(ink as u8);
            } else {
                for pixel in pixels {
                    *pixel = blends[usize::from(opacity)][usize::from(*pixel)];
                }
            }
        }

        let blend_by_coverage: [_; OPAQUE as usize + 1] = std::array::from_fn(|coverage| {
            &blends[coverage * usize::from(opacity) / usize::from(OPAQUE)]
        });
        let width = self.width;
        let pixels = self.pixels.as_mut_slice();
        for edge in &mask.edges {
            let (x, y) = (x + i32::from(edge.x), y + i32::from(edge.y));
            if (0..width).contains(&x)
                && let Some(pixel) = pixels.get_mut((y * width + x) as usize)
            {
                *pixel = blend_by_coverage[usize::from(edge.coverage)][usize::from(*pixel)];
            }
        }
    }
}
