//! Shaded stones.

use std::sync::OnceLock;

use image::{GrayImage, Luma};

use super::{
    canvas::{Canvas, Pixel},
    ink::Ink,
    layout::STONE_RADIUS,
    mask::Mask,
    palette::{Palette, STONE_SHADES, mix},
};
use crate::{
    model::Theme,
    rules::{ByColor, Color},
};

const BALL_RADIUS: f32 = 17.0;

/// A stone of one size, in both colours.
pub(super) struct Stone {
    shadow: Mask,
    outline: Mask,
    /// The lit surface, as rows of pixels and where each begins.
    faces: ByColor<Vec<(Pixel, Vec<u8>)>>,
}

impl Stone {
    /// As on the board.
    pub fn large(theme: Theme) -> &'static Self {
        static STONES: [OnceLock<Stone>; Theme::ALL.len()] =
            [const { OnceLock::new() }; Theme::ALL.len()];
        STONES[theme as usize].get_or_init(|| Self::new(theme, STONE_RADIUS))
    }

    /// The ball beside a line of text.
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

    pub fn draw_on_page(&self, canvas: &mut Canvas, at: Pixel, color: Color) {
        if canvas.theme == Theme::HighContrast {
            // Black on black needs a light edge.
            for (dx, dy) in [
                (-2, -1),
                (-2, 1),
                (2, -1),
                (2, 1),
                (-1, -2),
                (1, -2),
                (-1, 2),
                (1, 2),
            ] {
                canvas.stamp(&self.outline, (at.0 + dx, at.1 + dy), Ink::Text);
            }
        }
        self.draw(canvas, at, color);
    }

    fn draw(&self, canvas: &mut Canvas, at: Pixel, color: Color) {
        canvas.stamp(&self.outline, at, Ink::rim(color));
        for ((dx, dy), row) in &self.faces[color] {
            canvas.copy((at.0 + dx, at.1 + dy), row);
        }
    }
}

/// A soft crescent below and to the right.
fn shadow(radius: f32) -> Mask {
    let reach = radius as i32 + 8;
    let image = GrayImage::from_fn(2 * reach as u32, 2 * reach as u32, |x, y| {
        let (x, y) = (x as f32 + 0.5 - reach as f32, y as f32 + 0.5 - reach as f32);
        let depth = ((radius + 2.0 - (x - 1.0).hypot(y - 3.0)) / 4.0).clamp(0.0, 1.0);
        Luma([if x.hypot(y) < radius - 1.0 {
            0
        } else {
            (depth * 110.0) as u8
        }])
    });
    Mask::from_image(&image, -reach, -reach)
}

fn face(theme: Theme, color: Color, radius: f32) -> Vec<(Pixel, Vec<u8>)> {
    let rim_width = if theme == Theme::HighContrast {
        3.5
    } else {
        1.5
    };
    let pixel = |x: f32, y: f32| {
        let from_light = (x / radius + 0.33).hypot(y / radius + 0.4);
        let (lightest, darkest, darkness) = match color {
            Color::White => (
                Ink::White,
                Ink::WhiteShade,
                (from_light / 1.5).powf(2.2).min(1.0),
            ),
            Color::Black => (
                Ink::BlackShine,
                Ink::Black,
                1.0 - (1.0 + 3.5 * from_light.powi(2)).powf(-1.5),
            ),
        };
        // Keeping to the stone's own shades makes even bands, which compress well.
        let shades = f32::from(STONE_SHADES);
        let lit = mix(
            lightest.rgb(theme),
            darkest.rgb(theme),
            (darkness * shades).round() / shades,
        );
        let on_rim = (x.hypot(y) - (radius - rim_width) + 0.5).clamp(0.0, 1.0);
        Palette::of(theme).nearest(mix(lit, Ink::rim(color).rgb(theme), on_rim))
    };
    let inside = radius - 0.8;
    let row = |y: i32| {
        let middle = y as f32 + 0.5;
        let half = ((inside * inside - middle * middle).max(0.0).sqrt() + 0.5) as i32;
        (
            (-half, y),
            (-half..half)
                .map(|x| pixel(x as f32 + 0.5, middle))
                .collect(),
        )
    };
    (-radius as i32..radius as i32).map(row).collect()
}
