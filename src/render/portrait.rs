//! Paints the portraits of the ladder's animals.

use std::{f32::consts::TAU, sync::OnceLock};

use super::{
    animals::{DRAWINGS, Shape},
    canvas::{Canvas, Pixel},
    error::RenderError,
    ink::Ink,
    mask::{Mask, MaskBuilder, Subpixel},
};
use crate::model::{Rung, Theme};

pub(super) const SMALL_RADIUS: i32 = 35;
pub(super) const LARGE_RADIUS: i32 = 60;
const RADIUS_OF_A_DRAWING: f32 = 50.0;
const CORNERS_OF_AN_OVAL: u8 = 32;

type PortraitCache = [OnceLock<Portrait>; Rung::ALL.len()];

/// An animal at one size.
pub(super) struct Portrait {
    layers: Vec<(Mask, Ink)>,
}

impl Portrait {
    /// The portrait beside a name above the board.
    pub fn small(rung: Rung) -> &'static Self {
        static SMALL: PortraitCache = [const { OnceLock::new() }; Rung::ALL.len()];
        Self::cached(&SMALL, rung, SMALL_RADIUS)
    }

    pub fn large(rung: Rung) -> &'static Self {
        static LARGE: PortraitCache = [const { OnceLock::new() }; Rung::ALL.len()];
        Self::cached(&LARGE, rung, LARGE_RADIUS)
    }

    fn cached(cache: &'static PortraitCache, rung: Rung, radius: i32) -> &'static Self {
        let place = usize::from(rung.number() - 1);
        cache[place].get_or_init(|| {
            let drawing = DRAWINGS[place];
            let scale = radius as f32 / RADIUS_OF_A_DRAWING;
            let mut layers = vec![(Mask::disc(radius as f32), Ink::Medallion)];
            for &shape in drawing.shapes {
                let (Shape::Oval(ink, ..) | Shape::Patch(ink, ..) | Shape::Line(ink, ..)) = shape;
                layers.push((mask_of(shape, (scale, scale)), ink));
                if drawing.is_mirrored {
                    layers.push((mask_of(shape, (-scale, scale)), ink));
                }
            }
            Self { layers }
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, at: Pixel) {
        for (mask, ink) in &self.layers {
            canvas.stamp(mask, at, *ink);
        }
    }
}

/// The portrait alone, in a square that it fills to the edges.
///
/// # Errors
/// If the encoder fails.
pub fn portrait_png(rung: Rung) -> Result<Vec<u8>, RenderError> {
    let mut canvas = Canvas::new(Theme::default(), 2 * LARGE_RADIUS, 2 * LARGE_RADIUS);
    canvas.pixels.fill(Ink::Medallion as u8);
    Portrait::large(rung).draw(&mut canvas, (LARGE_RADIUS, LARGE_RADIUS));
    canvas.png()
}

/// The shape, scaled by so much across and down.
fn mask_of(shape: Shape, (across, down): (f32, f32)) -> Mask {
    let scaled = |x: f32, y: f32| (x * across, y * down);
    let places = |numbers: &[i8]| -> Vec<Subpixel> {
        let (pairs, _) = numbers.as_chunks();
        pairs
            .iter()
            .map(|&[x, y]| scaled(x.into(), y.into()))
            .collect()
    };
    let painted = match shape {
        Shape::Oval(_, numbers) => {
            let [x, y, half_width, half_height] = numbers.map(f32::from);
            let corner = |number| {
                let (sin, cos) =
                    (TAU * f32::from(number) / f32::from(CORNERS_OF_AN_OVAL)).sin_cos();
                scaled(x + half_width * cos, y + half_height * sin)
            };
            let corners: Vec<_> = (0..CORNERS_OF_AN_OVAL).map(corner).collect();
            room_for(&corners, 0.0).polygon(&corners)
        }
        Shape::Patch(_, corners) => {
            let corners = places(corners);
            room_for(&corners, 0.0).polygon(&corners)
        }
        Shape::Line(_, width, through) => {
            let (through, width) = (places(through), f32::from(width) * down);
            room_for(&through, width / 2.0).polyline(&through, width)
        }
    };
    painted.mask()
}

fn room_for(places: &[Subpixel], margin: f32) -> MaskBuilder {
    let corner = |pick: fn(f32, f32) -> f32| {
        let farthest =
            |one: Subpixel, other: Subpixel| (pick(one.0, other.0), pick(one.1, other.1));
        places.iter().copied().reduce(farthest).unwrap_or_default()
    };
    MaskBuilder::between(corner(f32::min), corner(f32::max), margin)
}
