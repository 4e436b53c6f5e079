//! The chart of a player's rating over time.

use super::{
    backdrop::draw_panel,
    canvas::{Area, Canvas},
    chart::{AXIS_TEXT_SIZE, HEIGHT, Plot, TITLE_X, TITLE_Y, WIDTH, nearest_pixel, round_step},
    error::RenderError,
    ink::Ink,
    layout::MARGIN,
    nameplate::Nameplate,
    shapes::SHAPES,
    text::Label,
};
use crate::model::Theme;

const PANEL: Area = Area {
    left: MARGIN,
    top: 76,
    right: WIDTH - MARGIN,
    bottom: HEIGHT - 60,
};
const PLOT: Area = Area {
    left: 112,
    top: 112,
    right: WIDTH - 48,
    bottom: HEIGHT - 100,
};

/// With more games than this, only the last has a dot.
const MAX_DOTS: usize = 30;
/// The scale has room for four digits.
const MAX_RATING: f64 = 9999.0;
/// The middle of the scale of a chart without games.
const EMPTY_CHART_RATING: f64 = 1500.0;

/// A player's rating after each game.
#[derive(Clone, Debug)]
pub struct RatingChart {
    /// The player's name.
    pub title: Nameplate,
    /// Shown below the chart.
    pub caption: String,
    /// The ratings, oldest first. There may be none.
    pub ratings: Vec<f64>,
    /// The colours.
    pub theme: Theme,
}

impl RatingChart {
    /// Draws the chart.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let ratings: Vec<_> = self
            .ratings
            .iter()
            .filter(|rating| rating.is_finite())
            .map(|rating| rating.clamp(-MAX_RATING, MAX_RATING))
            .collect();

        let mut canvas = Canvas::new(self.theme, WIDTH, HEIGHT);
        self.draw_title_and_caption(&mut canvas, ratings.last().copied());
        draw_panel(&mut canvas, PANEL);
        let plot = draw_scale(&mut canvas, &ratings);

        let line: Vec<_> = plot
            .corners()
            .map(|index| plot.place(index, ratings[index]))
            .collect();
        canvas.tint(&plot.between(&line, PLOT.bottom), (0, 0), Ink::Halo, 2);
        plot.draw_line(&mut canvas, &line, 6.0);

        let dot_count = if line.len() <= MAX_DOTS {
            line.len()
        } else {
            1
        };
        for &place in line.iter().rev().take(dot_count) {
            SHAPES
                .dot
                .draw(&mut canvas, nearest_pixel(place), Ink::Path);
        }
        canvas.png()
    }

    fn draw_title_and_caption(&self, canvas: &mut Canvas, latest: Option<f64>) {
        let title = Label::new(&self.title.shown(), 32).fitted(WIDTH - 180, 24);
        title.draw(canvas, (TITLE_X, TITLE_Y), Ink::Text);
        if let Some(latest) = latest {
            let rating = Label::new(&format!("{latest:.0}"), 36);
            rating.draw_ending_at(canvas, (WIDTH - TITLE_X, TITLE_Y), Ink::Text);
        }
        let caption = Label::new(&self.caption, 28).fitted(WIDTH - 2 * MARGIN, 18);
        caption.draw_centered(canvas, (WIDTH / 2, HEIGHT - 31), Ink::Muted);
    }
}

/// Draws level lines at round numbers that enclose the ratings, and returns the plot between them.
fn draw_scale(canvas: &mut Canvas, ratings: &[f64]) -> Plot {
    const PADDING: f64 = 10.0;
    const BANDS: f64 = 5.0;
    let lowest = ratings.iter().copied().reduce(f64::min);
    let highest = ratings.iter().copied().reduce(f64::max);
    let low = lowest.unwrap_or(EMPTY_CHART_RATING) - PADDING;
    let high = highest.unwrap_or(EMPTY_CHART_RATING) + PADDING;

    let step = round_step((high - low) / BANDS);
    let plot = Plot {
        area: PLOT,
        count: ratings.len(),
        low: (low / step).floor() * step,
        high: (high / step).ceil() * step,
    };
    for rating in (plot.low as i32..=plot.high as i32).step_by(step as usize) {
        let y = plot.place(0, rating.into()).1 as i32;
        canvas.fill(PLOT.with_y(y - 1, y + 1), Ink::Frame);
        let label = Label::new(&rating.to_string(), AXIS_TEXT_SIZE);
        label.draw_ending_at(canvas, (PLOT.left - 16, y), Ink::Line);
    }
    plot
}
