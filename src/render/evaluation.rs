//! A board over a bar that shows who is ahead.

use super::{
    canvas::{Area, Canvas},
    error::RenderError,
    ink::Ink,
    layout::MARGIN,
    scene::{Scene, steps_of},
    text::Label,
};
use crate::rules::{ByColor, Color};

const BAR_HEIGHT: i32 = 44;
const RIM: i32 = 3;
const LABEL_INSET: i32 = 14;

/// White's part of the bar is on the left, under White's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// The board.
    pub scene: Scene,
    /// White's share of the bar, from 0 to 100.
    pub white_percent: u8,
    /// What stands at each side's end of it.
    pub labels: ByColor<String>,
}

impl Evaluation {
    /// Draws the picture.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let mut canvas = self.scene.draw(&steps_of(self.scene.path));
        let frame = Area {
            left: MARGIN,
            top: canvas.height,
            right: canvas.width - MARGIN,
            bottom: canvas.height + BAR_HEIGHT,
        };
        canvas.height = frame.bottom + MARGIN;
        canvas
            .pixels
            .resize((canvas.width * canvas.height) as usize, Ink::Page as u8);
        canvas.fill_rounded(frame, 2 * RIM, Ink::Muted);
        self.draw_bar(&mut canvas, frame.inset(RIM));
        canvas.png()
    }

    fn draw_bar(&self, canvas: &mut Canvas, bar: Area) {
        let border =
            bar.left + (bar.right - bar.left) * i32::from(self.white_percent.min(100)) / 100;
        canvas.fill(
            Area {
                right: border,
                ..bar
            },
            Ink::White,
        );
        canvas.fill(
            Area {
                left: border,
                ..bar
            },
            Ink::Black,
        );
        let level = i32::midpoint(bar.left, bar.right);
        canvas.fill(
            Area {
                left: level - 2,
                right: level + 2,
                ..bar
            },
            Ink::Muted,
        );

        let middle = i32::midpoint(bar.top, bar.bottom);
        for (color, room) in [
            (Color::White, border - bar.left),
            (Color::Black, bar.right - border),
        ] {
            let (label, ink) = (Label::new(&self.labels[color], 28), Ink::stone(!color));
            match color {
                _ if label.width() + 2 * LABEL_INSET > room => {}
                Color::White => label.draw(canvas, (bar.left + LABEL_INSET, middle), ink),
                Color::Black => {
                    label.draw_ending_at(canvas, (bar.right - LABEL_INSET, middle), ink);
                }
            }
        }
    }
}
