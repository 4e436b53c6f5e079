//! Line charts: who stood better through a game, and a player's rating over time.

use super::{
    backdrop::draw_panel,
    canvas::{Area, Canvas, Pixel},
    error::RenderError,
    ink::Ink,
    layout::MARGIN,
    mask::{Mask, Sketch, Spot},
    nameplate::Nameplate,
    shapes::{BADGE_RADIUS, SHAPES},
    stone::Stone,
    text::Label,
};
use crate::{
    model::Theme,
    rules::{ByColor, Color},
};

const WIDTH: i32 = 864;
const HEIGHT: i32 = 520;
const TITLE: Pixel = (MARGIN + 12, 40);
const AXIS_SIZE: u8 = 24;
/// A line has no more corners than this, which is one for every two pixels.
const MAX_CORNERS: usize = 400;

/// Who stood better after each turn.
#[derive(Clone, Debug)]
pub struct AdvantageChart {
    /// Shown above the chart.
    pub title: String,
    /// The words for the upper and the lower half.
    pub sides: ByColor<String>,
    /// The axis numbers White's turns as a record does, each at the position that it is played from.
    pub first_to_move: Color,
    /// For each position, from -1 (Black wins) to 1 (White wins).
    pub advantage: Vec<f32>,
    /// The indexes of the turning points, which are numbered from 1 in this order.
    pub marks: Vec<usize>,
    /// The colours.
    pub theme: Theme,
}

impl AdvantageChart {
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
    const LEVEL: i32 = i32::midpoint(Self::PLOT.top, Self::PLOT.bottom);

    /// Draws the chart.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let mut canvas = Canvas::new(self.theme, WIDTH, HEIGHT);
        Label::new(&self.title, 32)
            .fitted(WIDTH - 2 * TITLE.0, 20)
            .draw(&mut canvas, TITLE, Ink::Text);
        draw_panel(&mut canvas, Self::PANEL);
        for (color, y) in [
            (Color::White, Self::PLOT.top - 30),
            (Color::Black, Self::PLOT.bottom + 30),
        ] {
            Stone::small(self.theme).draw_on_board(&mut canvas, (Self::PLOT.left + 4, y), color);
            let side = Label::new(&self.sides[color], 28).fitted(WIDTH - 120, 20);
            side.draw(&mut canvas, (Self::PLOT.left + 32, y), Ink::Line);
        }

        let plot = Plot {
            area: Self::PLOT,
            count: self.advantage.len(),
            low: -1.0,
            high: 1.0,
        };
        let spot = |index: usize| {
            let advantage = self.advantage[index];
            plot.spot(
                index,
                if advantage.is_nan() {
                    0.0
                } else {
                    advantage.into()
                },
            )
        };
        for (index, number) in self.ticks() {
            let x = spot(index).0 as i32;
            canvas.fill(
                Area {
                    left: x - 1,
                    right: x + 1,
                    ..Self::PLOT
                },
                Ink::Frame,
            );
            Label::new(&format!("{number}."), AXIS_SIZE).draw_centered(
                &mut canvas,
                (x, HEIGHT - 24),
                Ink::Muted,
            );
        }
        let line: Vec<_> = plot.corners().map(spot).collect();
        Self::fill_halves(&mut canvas, &plot, &line);
        canvas.fill(
            Area {
                top: Self::LEVEL - 1,
                bottom: Self::LEVEL + 1,
                ..Self::PLOT
            },
            Ink::Line,
        );
        canvas.stamp(
            &plot.sketch().polyline(&line, 5.0).mask(),
            (0, 0),
            Ink::Path,
        );

        let marks = self
            .marks
            .iter()
            .zip(1..)
            .filter(|&(&index, _)| index < plot.count);
        Self::draw_marks(
            &mut canvas,
            marks.map(|(&index, number)| (rounded(spot(index)), number)),
        );
        canvas.png()
    }

    /// The indexes from which White's turns with round numbers are played, and those numbers.
    pub(super) fn ticks(&self) -> impl Iterator<Item = (usize, usize)> {
        let (count, late) = (
            self.advantage.len(),
            usize::from(self.first_to_move == Color::Black),
        );
        let step = round_step(count as f64 / 18.0) as usize;
        (late..count)
            .step_by(2)
            .zip(1 + late..)
            .filter(move |(_, number)| number % step == 0)
    }

    /// White between the line and the middle where White leads, and black where Black does.
    fn fill_halves(canvas: &mut Canvas, plot: &Plot, line: &[Spot]) {
        let area = plot.between(line, Self::LEVEL);
        for color in Color::ALL {
            let in_half = |y: i16| (i32::from(y) < Self::LEVEL) == (color == Color::White);
            // The line and the axis cover the edges.
            let spans = area
                .spans
                .iter()
                .copied()
                .filter(|&(_, y, _)| in_half(y))
                .collect();
            canvas.stamp(
                &Mask {
                    spans,
                    fringe: Vec::new(),
                },
                (0, 0),
                Ink::stone(color),
            );
        }
    }

    /// A dot on the line for each, and its number on a stalk, at the nearest height that is free.
    fn draw_marks(canvas: &mut Canvas, marks: impl Iterator<Item = (Pixel, usize)>) {
        const ROOM: i32 = 2 * BADGE_RADIUS as i32 + 6;
        let mut badges: Vec<(Pixel, usize)> = Vec::new();
        let mut dots = Vec::new();
        for ((x, y), number) in marks {
            let outward = if y <= Self::LEVEL { -ROOM } else { ROOM };
            let is_free = |height: &i32| {
                (Self::PLOT.top + 8..=Self::PLOT.bottom - 8).contains(height)
                    && badges.iter().all(|&(other, _)| {
                        (other.0 - x).abs().max((other.1 - height).abs()) >= ROOM
                    })
            };
            let height = (1..8)
                .flat_map(|away| [y + away * outward, y - away * outward])
                .find(is_free)
                .unwrap_or(y);
            canvas.fill(
                Area {
                    left: x - 2,
                    top: y.min(height),
                    right: x + 2,
                    bottom: y.max(height),
                },
                Ink::Taken,
            );
            badges.push(((x, height), number));
            dots.push((x, y));
        }
        for at in dots {
            SHAPES.dot.draw(canvas, at, Ink::Taken);
        }
        for (at, number) in badges {
            SHAPES.draw_number(canvas, at, number, Ink::Taken);
        }
    }
}

/// A player's rating after each game.
#[derive(Clone, Debug)]
pub struct RatingChart {
    /// Whose it is.
    pub title: Nameplate,
    /// Shown below the chart.
    pub caption: String,
    /// Oldest first. There may be none.
    pub ratings: Vec<f64>,
    /// The colours.
    pub theme: Theme,
}

impl RatingChart {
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

    /// Draws the chart.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let finite = self.ratings.iter().filter(|rating| rating.is_finite());
        let ratings: Vec<_> = finite.map(|rating| rating.clamp(-9999.0, 9999.0)).collect();
        let mut canvas = Canvas::new(self.theme, WIDTH, HEIGHT);
        Label::new(&self.title.shown(), 32)
            .fitted(WIDTH - 180, 24)
            .draw(&mut canvas, TITLE, Ink::Text);
        if let Some(latest) = ratings.last() {
            Label::new(&format!("{latest:.0}"), 36).draw_ending_at(
                &mut canvas,
                (WIDTH - TITLE.0, TITLE.1),
                Ink::Text,
            );
        }
        let caption = Label::new(&self.caption, 28).fitted(WIDTH - 2 * MARGIN, 18);
        caption.draw_centered(&mut canvas, (WIDTH / 2, HEIGHT - 31), Ink::Muted);
        draw_panel(&mut canvas, Self::PANEL);

        let plot = Self::draw_scale(&mut canvas, &ratings);
        let line: Vec<_> = plot
            .corners()
            .map(|index| plot.spot(index, ratings[index]))
            .collect();
        canvas.tint(
            &plot.between(&line, Self::PLOT.bottom),
            (0, 0),
            Ink::Halo,
            2,
        );
        canvas.stamp(
            &plot.sketch().polyline(&line, 6.0).mask(),
            (0, 0),
            Ink::Path,
        );
        for &spot in line.iter().rev().take(if line.len() <= Self::MAX_DOTS {
            line.len()
        } else {
            1
        }) {
            SHAPES.dot.draw(&mut canvas, rounded(spot), Ink::Path);
        }
        canvas.png()
    }

    /// Rules lines at round numbers that enclose the ratings.
    fn draw_scale(canvas: &mut Canvas, ratings: &[f64]) -> Plot {
        let extreme =
            |pick: fn(f64, f64) -> f64| ratings.iter().copied().reduce(pick).unwrap_or(1500.0);
        let (low, high) = (extreme(f64::min) - 10.0, extreme(f64::max) + 10.0);
        let step = round_step((high - low) / 5.0);
        let (first, last) = ((low / step).floor(), (high / step).ceil());
        let plot = Plot {
            area: Self::PLOT,
            count: ratings.len(),
            low: first * step,
            high: last * step,
        };
        for rating in (first as i32..=last as i32).map(|multiple| multiple * step as i32) {
            let y = plot.spot(0, rating.into()).1 as i32;
            canvas.fill(
                Area {
                    top: y - 1,
                    bottom: y + 1,
                    ..Self::PLOT
                },
                Ink::Frame,
            );
            Label::new(&rating.to_string(), AXIS_SIZE).draw_ending_at(
                canvas,
                (Self::PLOT.left - 16, y),
                Ink::Line,
            );
        }
        plot
    }
}

/// Spreads `count` values across an area, with `low` at the bottom and `high` at the top.
struct Plot {
    area: Area,
    count: usize,
    low: f64,
    high: f64,
}

impl Plot {
    fn spot(&self, index: usize, value: f64) -> Spot {
        let Area {
            left,
            top,
            right,
            bottom,
        } = self.area;
        let across = if self.count > 1 {
            index as f32 / (self.count - 1) as f32
        } else {
            0.5
        };
        let up = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) as f32;
        (
            left as f32 + across * (right - left) as f32,
            bottom as f32 - up * (bottom - top) as f32,
        )
    }

    /// The indexes that the line passes through, the first and the last among them.
    fn corners(&self) -> impl Iterator<Item = usize> {
        let (count, kept) = (self.count, self.count.min(MAX_CORNERS));
        (0..kept).map(move |corner| corner * (count - 1) / (kept - 1).max(1))
    }

    fn sketch(&self) -> Sketch {
        let Area {
            left,
            top,
            right,
            bottom,
        } = self.area;
        Sketch::between(
            (left as f32, top as f32),
            (right as f32, bottom as f32),
            4.0,
        )
    }

    /// All that lies between `line` and the height `level`.
    fn between(&self, line: &[Spot], level: i32) -> Mask {
        let feet = [line.last(), line.first()]
            .into_iter()
            .flatten()
            .map(|&(x, _)| (x, level as f32));
        self.sketch()
            .polygon(&line.iter().copied().chain(feet).collect::<Vec<_>>())
            .mask()
    }
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

fn rounded((x, y): Spot) -> Pixel {
    (x.round() as i32, y.round() as i32)
}
