//! A board over a bar that shows who is ahead.

use super::{
    canvas::{Area, Canvas},
    error::RenderError,
    ink::Ink,
    layout::MARGIN,
    scene::{Scene, steps_of},
    text::Label,
};
use crate::rules::ByColor;

const BAR_HEIGHT: i32 = 44;
const RIM: i32 = 3;
const LABEL_INSET: i32 = 14;
const LABEL_SIZE: u8 = 28;

/// A board with a bar below it. White's part of the bar is on the left, under White's name.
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
        canvas.extend_down(BAR_HEIGHT + MARGIN);
        canvas.fill_rounded(frame, 2 * RIM, Ink::Muted);
        self.draw_bar(&mut canvas, frame.inset(RIM));
        canvas.png()
    }

    fn draw_bar(&self, canvas: &mut Canvas, bar: Area) {
        let width = bar.right - bar.left;
        let white_width = width * i32::from(self.white_percent.min(100)) / 100;
        let border = bar.left + white_width;
        canvas.fill(bar.with_x(bar.left, border), Ink::White);
        canvas.fill(bar.with_x(border, bar.right), Ink::Black);

        // A tick marks where the border would be in a level game.
        let center = i32::midpoint(bar.left, bar.right);
        canvas.fill(bar.with_x(center - 2, center + 2), Ink::Muted);

        // A label is left out if its side's part is too narrow for it.
        let middle = i32::midpoint(bar.top, bar.bottom);
        let white_label = Label::new(&self.labels.white, LABEL_SIZE);
        if white_label.width() + 2 * LABEL_INSET <= white_width {
            white_label.draw(canvas, (bar.left + LABEL_INSET, middle), Ink::Black);
        }
        let black_label = Label::new(&self.labels.black, LABEL_SIZE);
        if black_label.width() + 2 * LABEL_INSET <= width - white_width {
            black_label.draw_ending_at(canvas, (bar.right - LABEL_INSET, middle), Ink::White);
        }
    }
}
