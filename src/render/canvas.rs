//! A picture in a theme's palette. Whatever falls outside it is cut off.

use super::{
    ink::Ink,
    mask::Mask,
    palette::{OPAQUE, Palette},
};
use crate::model::Theme;

/// Across and down from the top left corner.
pub(super) type Pixel = (i32, i32);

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
}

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

    /// A copy that `png` can widen without moving it.
    pub fn duplicate(&self) -> Self {
        let mut pixels = Vec::with_capacity(self.pixels.len() + self.height as usize);
        pixels.extend_from_slice(&self.pixels);
        Self { pixels, ..*self }
    }

    /// The part of a row that is on the canvas.
    fn span(&mut self, (x, y): Pixel, length: i32) -> &mut [u8] {
        let (start, end) = (x.max(0), (x + length).min(self.width));
        if start >= end || !(0..self.height).contains(&y) {
            return &mut [];
        }
        &mut self.pixels[(y * self.width + start) as usize..(y * self.width + end) as usize]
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
        let (corner, inner) = (Mask::disc(radius as f32), area.inset(radius));
        for x in [inner.left, inner.right] {
            for y in [inner.top, inner.bottom] {
                self.stamp(&corner, (x, y), ink);
            }
        }
        self.fill(
            Area {
                left: area.left,
                right: area.right,
                ..inner
            },
            ink,
        );
        self.fill(
            Area {
                top: area.top,
                bottom: area.bottom,
                ..inner
            },
            ink,
        );
    }

    pub fn stamp(&mut self, mask: &Mask, at: Pixel, ink: Ink) {
        self.tint(mask, at, ink, OPAQUE);
    }

    /// Stamps with a thin coat, of a `strength` up to [`OPAQUE`].
    pub fn tint(&mut self, mask: &Mask, (x, y): Pixel, ink: Ink, strength: u8) {
        let coats = Palette::of(self.theme).coats(ink);
        for &(dx, dy, length) in &mask.spans {
            let span = self.span((x + i32::from(dx), y + i32::from(dy)), length.into());
            if strength == OPAQUE {
                span.fill(ink as u8);
            } else {
                for pixel in span {
                    *pixel = coats[usize::from(strength)][usize::from(*pixel)];
                }
            }
        }
        let coats: [_; 8] = std::array::from_fn(|coverage| {
            &coats[usize::from((coverage as u8).min(OPAQUE) * strength / OPAQUE)]
        });
        let (width, pixels) = (self.width, self.pixels.as_mut_slice());
        for &(dx, dy, coverage) in &mask.fringe {
            let (x, y) = (x + i32::from(dx), y + i32::from(dy));
            if let Some(pixel) = pixels
                .get_mut((y * width + x) as usize)
                .filter(|_| (x as u32) < width as u32)
            {
                *pixel = coats[usize::from(coverage) % coats.len()][usize::from(*pixel)];
            }
        }
    }
}
