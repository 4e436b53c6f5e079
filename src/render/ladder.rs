//! The picture of the ladder of computer opponents.

use std::collections::BTreeSet;

use super::{
    canvas::{Canvas, Pixel},
    error::RenderError,
    ink::Ink,
    mask::{Mask, MaskBuilder},
    portrait::{LARGE_RADIUS, Portrait},
    shapes::SHAPES,
    text::Label,
};
use crate::model::{Rung, Theme};

const COLUMNS: i32 = LadderChart::COLUMNS as i32;
const CELL_WIDTH: i32 = 172;
const CELL_HEIGHT: i32 = 186;
/// From the top of a cell.
const PORTRAIT_Y: i32 = 78;
const NAME_Y: i32 = 166;
const BOTTOM_MARGIN: i32 = 10;

/// Every opponent, from the weakest, and how far one player has come.
#[derive(Clone, Debug)]
pub struct LadderChart {
    /// It has a ring.
    pub present: Rung,
    /// These have a tick.
    pub beaten: BTreeSet<Rung>,
    /// The colours.
    pub theme: Theme,
}

impl LadderChart {
    /// How many opponents stand in a row.
    pub const COLUMNS: u8 = 5;

    /// Draws the picture.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let rows = Rung::ALL.len().div_ceil(Self::COLUMNS.into()) as i32;
        let height = rows * CELL_HEIGHT + BOTTOM_MARGIN;
        let mut canvas = Canvas::new(self.theme, COLUMNS * CELL_WIDTH, height);
        for (rung, place) in Rung::ALL.into_iter().zip(0..) {
            let x = place % COLUMNS * CELL_WIDTH + CELL_WIDTH / 2;
            let top = place / COLUMNS * CELL_HEIGHT;
            self.draw_portrait(&mut canvas, rung, (x, top + PORTRAIT_Y));
            let name = Label::new(&rung.to_string(), 30);
            name.draw_centered(&mut canvas, (x, top + NAME_Y), Ink::Text);
        }
        canvas.png()
    }

    fn draw_portrait(&self, canvas: &mut Canvas, rung: Rung, (x, y): Pixel) {
        const TO_THE_TICK: i32 = LARGE_RADIUS * 3 / 4;
        Portrait::large(rung).draw(canvas, (x, y));
        if rung == self.present {
            let radius = LARGE_RADIUS as f32;
            canvas.stamp(&Mask::ring(radius + 3.0, radius + 11.0), (x, y), Ink::Text);
        }
        if self.beaten.contains(&rung) {
            let at = (x + TO_THE_TICK, y - TO_THE_TICK);
            let tick =
                MaskBuilder::around(20.0).polyline(&[(-11.0, 1.0), (-3.0, 9.0), (11.0, -8.0)], 6.0);
            SHAPES.large_badge.draw(canvas, at, Ink::Choice);
            canvas.stamp(&tick.mask(), at, Ink::Halo);
        }
    }
}
