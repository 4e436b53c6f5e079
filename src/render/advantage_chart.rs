//! The chart of who stood better through a game.

use super::{
    backdrop::draw_panel,
    canvas::{Area, Canvas, Pixel},
    chart::{AXIS_TEXT_SIZE, HEIGHT, Plot, TITLE_X, TITLE_Y, WIDTH, nearest_pixel, round_step},
    error::RenderError,
    ink::Ink,
    layout::MARGIN,
    mask::{Mask, Subpixel},
    shapes::{BADGE_RADIUS, SHAPES},
    stone::Stone,
    text::Label,
};
use crate::{
    model::Theme,
    rules::{ByColor, Color},
};

const PANEL: Area = Area {
    left: MARGIN,
    top: 76,
    right: WIDTH - MARGIN,
    bottom: HEIGHT - 46,
};
const PLOT: Area = Area {
    left: 48,
    top: 136,
    right: WIDTH - 48,
    bottom: HEIGHT - 110,
};
/// The height at which neither side leads.
const LEVEL: i32 = i32::midpoint(PLOT.top, PLOT.bottom);
const MAX_TICKS: f64 = 9.0;

/// Who stood better after each turn.
#[derive(Clone, Debug)]
pub struct AdvantageChart {
    /// Shown above the chart.
    pub title: String,
    /// The words for the upper and the lower half.
    pub sides: ByColor<String>,
    /// Who moves first. The axis numbers White's turns as a record does, each at the position
    /// that it is played from.
    pub first_to_move: Color,
    /// For each position, from -1 (Black wins) to 1 (White wins).
    pub advantage: Vec<f32>,
    /// The indexes of the turning points, which are numbered from 1 in this order.
    pub marks: Vec<usize>,
    /// The colours.
    pub theme: Theme,
}

impl AdvantageChart {
    /// Draws the chart.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let mut canvas = Canvas::new(self.theme, WIDTH, HEIGHT);
        let title = Label::new(&self.title, 32).fitted(WIDTH - 2 * TITLE_X, 20);
        title.draw(&mut canvas, (TITLE_X, TITLE_Y), Ink::Text);
        draw_panel(&mut canvas, PANEL);
        self.draw_legend(&mut canvas, Color::White, PLOT.top - 30);
        self.draw_legend(&mut canvas, Color::Black, PLOT.bottom + 30);
        self.draw_ticks(&mut canvas);

        let plot = self.plot();
        let line: Vec<_> = plot.corners().map(|index| self.place(index)).collect();
        fill_halves(&mut canvas, &plot.between(&line, LEVEL));
        canvas.fill(PLOT.with_y(LEVEL - 1, LEVEL + 1), Ink::Line);
        plot.draw_line(&mut canvas, &line, 5.0);

        self.draw_marks(&mut canvas);
        canvas.png()
    }

    fn plot(&self) -> Plot {
        Plot {
            area: PLOT,
            count: self.advantage.len(),
            low: -1.0,
            high: 1.0,
        }
    }

    /// Where the line is at the position with this index.
    fn place(&self, index: usize) -> Subpixel {
        let advantage = self.advantage[index];
        let value = if advantage.is_nan() { 0.0 } else { advantage };
        self.plot().place(index, value.into())
    }

    fn draw_legend(&self, canvas: &mut Canvas, color: Color, y: i32) {
        Stone::small(self.theme).draw_on_board(canvas, (PLOT.left + 4, y), color);
        let side = Label::new(&self.sides[color], 28).fitted(WIDTH - 120, 20);
        side.draw(canvas, (PLOT.left + 32, y), Ink::Line);
    }

    /// The indexes from which White's turns with round numbers are played, and those numbers.
    pub(super) fn ticks(&self) -> impl Iterator<Item = (usize, usize)> {
        let (first_index, first_number) = match self.first_to_move {
            Color::White => (0, 1),
            Color::Black => (1, 2),
        };
        let count = self.advantage.len();
        let step = round_step(count as f64 / 2.0 / MAX_TICKS) as usize;
        (first_index..count)
            .step_by(2)
            .zip(first_number..)
            .filter(move |(_, number)| number % step == 0)
    }

    fn draw_ticks(&self, canvas: &mut Canvas) {
        for (index, number) in self.ticks() {
            let x = self.place(index).0 as i32;
            canvas.fill(PLOT.with_x(x - 1, x + 1), Ink::Frame);
            let label = Label::new(&format!("{number}."), AXIS_TEXT_SIZE);
            label.draw_centered(canvas, (x, HEIGHT - 24), Ink::Muted);
        }
    }

    /// Draws a dot on the line for each turning point, and its number on a stalk.
    fn draw_marks(&self, canvas: &mut Canvas) {
        let mut dots = Vec::new();
        let mut badges = Vec::new();
        for (&index, number) in self.marks.iter().zip(1..) {
            if index >= self.advantage.len() {
                continue;
            }
            let (x, y) = nearest_pixel(self.place(index));
            let badge_y = free_height((x, y), &badges);
            let stalk = Area {
                left: x - 2,
                top: y.min(badge_y),
                right: x + 2,
                bottom: y.max(badge_y),
            };
            canvas.fill(stalk, Ink::Taken);
            dots.push((x, y));
            badges.push(((x, badge_y), number));
        }

        // No stalk may cover a dot, and no dot a number.
        for at in dots {
            SHAPES.dot.draw(canvas, at, Ink::Taken);
        }
        for (at, number) in badges {
            SHAPES.draw_number(canvas, at, number, Ink::Taken);
        }
    }
}

/// Fills `area` with white where White leads, and with black where Black does.
fn fill_halves(canvas: &mut Canvas, area: &Mask) {
    // The smooth edges are left out, since the line and the axis cover them.
    let mut halves = ByColor::<Mask>::default();
    for &span in &area.spans {
        let leader = if i32::from(span.y) < LEVEL {
            Color::White
        } else {
            Color::Black
        };
        halves[leader].spans.push(span);
    }
    for color in Color::ALL {
        canvas.stamp(&halves[color], (0, 0), Ink::stone(color));
    }
}

/// The nearest height above or below a dot at which a badge is clear of the earlier `badges`.
fn free_height((x, y): Pixel, badges: &[(Pixel, usize)]) -> i32 {
    const SPACING: i32 = 2 * BADGE_RADIUS as i32 + 6;
    let is_free = |height: i32| {
        let is_inside = (PLOT.top + 8..=PLOT.bottom - 8).contains(&height);
        let overlaps = badges.iter().any(|&((other_x, other_y), _)| {
            (other_x - x).abs() < SPACING && (other_y - height).abs() < SPACING
        });
        is_inside && !overlaps
    };

    let outward = if y <= LEVEL { -SPACING } else { SPACING };
    (1..8)
        .flat_map(|steps| [y + steps * outward, y - steps * outward])
        .find(|&height| is_free(height))
        .unwrap_or(y)
}
