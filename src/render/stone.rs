//! Draws shaded stones.

use std::sync::OnceLock;

use image::{GrayImage, Luma};

use super::{
    canvas::{Canvas, Pixel},
    ink::Ink,
    layout::STONE_RADIUS,
    mask::{Mask, Subpixel},
    palette::{Palette, STONE_SHADES, mix},
};
use crate::{
    model::Theme,
    rules::{ByColor, Color},
};

pub(super) const BALL_RADIUS: f32 = 17.0;

/// A stone of one size, in both colours.
pub(super) struct Stone {
    shadow: Mask,
    outline: Mask,
    faces: ByColor<Vec<FaceRow>>,
}

/// One row of the lit surface of a stone.
struct FaceRow {
    /// Where it begins, from the middle of the stone.
    offset: Pixel,
    pixels: Vec<u8>,
}

impl Stone {
    /// The stone that stands on the board.
    pub fn large(theme: Theme) -> &'static Self {
        static STONES: [OnceLock<Stone>; Theme::ALL.len()] =
            [const { OnceLock::new() }; Theme::ALL.len()];
        STONES[theme as usize].get_or_init(|| Self::new(theme, STONE_RADIUS))
    }

    /// The small stone beside a line of text.
    pub fn small(theme: Theme) -> &'static Self {
        static BALLS: [OnceLock<Stone>; Theme::ALL.len()] =
            [const { OnceLock::new() }; Theme::ALL.len()];
        BALLS[theme as usize].get_or_init(|| Self::new(theme, BALL_RADIUS))
    }

    fn new(theme: Theme, radius: f32) -> Self {
        let faces = ByColor::from_fn(|color| face(theme, color, radius));
        Self {
            shadow: shadow(radius),
            outline: Mask::disc(radius),
            faces,
        }
    }

    pub fn draw_on_board(&self, canvas: &mut Canvas, at: Pixel, color: Color) {
        if canvas.theme != Theme::HighContrast {
            canvas.stamp(&self.shadow, at, Ink::Shadow);
        }
        self.draw(canvas, at, color);
    }

    pub fn draw_on_page(&self, canvas: &mut Canvas, (x, y): Pixel, color: Color) {
        // A black stone on a black page needs a light edge. Shifted copies of the outline make one.
        const SHIFTS: [Pixel; 8] = [
            (-2, -1),
            (-2, 1),
            (2, -1),
            (2, 1),
            (-1, -2),
            (1, -2),
            (-1, 2),
            (1, 2),
        ];
        if canvas.theme == Theme::HighContrast {
            for (dx, dy) in SHIFTS {
                canvas.stamp(&self.outline, (x + dx, y + dy), Ink::Text);
            }
        }
        self.draw(canvas, (x, y), color);
    }

    fn draw(&self, canvas: &mut Canvas, (x, y): Pixel, color: Color) {
        canvas.stamp(&self.outline, (x, y), Ink::rim(color));
        for row in &self.faces[color] {
            let (dx, dy) = row.offset;
            canvas.copy((x + dx, y + dy), &row.pixels);
        }
    }
}

/// A soft crescent below and to the right.
fn shadow(radius: f32) -> Mask {
    const DARKEST: f32 = 110.0;
    const BLUR: f32 = 4.0;
    let reach = radius as i32 + 8;
    let image = GrayImage::from_fn(2 * reach as u32, 2 * reach as u32, |x, y| {
        let (x, y) = (x as f32 + 0.5 - reach as f32, y as f32 + 0.5 - reach as f32);
        let is_under_the_stone = x.hypot(y) < radius - 1.0;
        if is_under_the_stone {
            return Luma([0]);
        }
        let from_shadow_center = (x - 1.0).hypot(y - 3.0);
        let depth = ((radius + 2.0 - from_shadow_center) / BLUR).clamp(0.0, 1.0);
        Luma([(depth * DARKEST) as u8])
    });
    Mask::from_image(&image, -reach, -reach)
}

fn face(theme: Theme, color: Color, radius: f32) -> Vec<FaceRow> {
    // The face stops short of the edge, where the smooth outline shows.
    let inside = radius - 0.8;
    let mut rows = Vec::new();
    for y in -radius as i32..radius as i32 {
        let middle = y as f32 + 0.5;
        let half_width = ((inside * inside - middle * middle).max(0.0).sqrt() + 0.5) as i32;
        let pixels = (-half_width..half_width)
            .map(|x| face_pixel(theme, color, radius, (x as f32 + 0.5, middle)))
            .collect();
        rows.push(FaceRow {
            offset: (-half_width, y),
            pixels,
        });
    }
    rows
}

/// The palette index at a place on the face, which is lit from the upper left.
fn face_pixel(theme: Theme, color: Color, radius: f32, (x, y): Subpixel) -> u8 {
    let from_light = (x / radius + 0.33).hypot(y / radius + 0.4);
    let (lightest, darkest) = match color {
        Color::White => (Ink::White, Ink::WhiteShade),
        Color::Black => (Ink::BlackShine, Ink::Black),
    };
    // A white stone darkens only towards its edge. A black one has a small highlight.
    let darkness = match color {
        Color::White => (from_light / 1.5).powf(2.2).min(1.0),
        Color::Black => 1.0 - (1.0 + 3.5 * from_light.powi(2)).powf(-1.5),
    };

    // Keeping to the stone's own shades makes even bands, which compress well.
    let shades = f32::from(STONE_SHADES);
    let banded = (darkness * shades).round() / shades;
    let lit = mix(lightest.rgb(theme), darkest.rgb(theme), banded);

    let rim_width = if theme == Theme::HighContrast {
        3.5
    } else {
        1.5
    };
    let on_rim = (x.hypot(y) - (radius - rim_width) + 0.5).clamp(0.0, 1.0);
    Palette::of(theme).nearest(mix(lit, Ink::rim(color).rgb(theme), on_rim))
}
