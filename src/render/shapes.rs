//! The shapes of the marks, which all themes share.

use std::sync::LazyLock;

use super::{
    canvas::{Canvas, Pixel},
    ink::Ink,
    layout::{CELL, STONE_RADIUS},
    mask::{Mask, MaskBuilder, Subpixel},
    text::Label,
};
use crate::rules::Direction;

pub(super) const BADGE_RADIUS: f32 = 18.0;
const LARGE_BADGE_RADIUS: f32 = 23.0;
const HALO_WIDTH: f32 = 2.0;

pub(super) static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

/// These lead from a point to the badge on the next. Few pictures have them, so they are not built
/// at start-up.
pub(super) static DASHED_ARROWS: LazyLock<[Outlined; 8]> = LazyLock::new(|| {
    Direction::ALL.map(|direction| Outlined::new(|grow| dashed_arrow(direction, grow)))
});

/// A shape with an outline, which keeps it clear on wood, lines and both kinds of stone.
pub(super) struct Outlined {
    halo: Mask,
    body: Mask,
}

impl Outlined {
    /// `shape` is told by how much to grow on every side.
    fn new(shape: impl Fn(f32) -> Mask) -> Self {
        Self {
            halo: shape(HALO_WIDTH),
            body: shape(0.0),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, at: Pixel, ink: Ink) {
        canvas.stamp(&self.halo, at, Ink::Halo);
        canvas.stamp(&self.body, at, ink);
    }
}

/// The shapes that most pictures need. Arrays are indexed by direction, as drawn in the picture.
pub(super) struct Shapes {
    /// Leads from a point to the badge on the next.
    pub arrow_to_badge: [Outlined; 8],
    /// Leads from a point to the stone on the next.
    pub arrow_to_stone: [Outlined; 8],
    /// Leads from a stone to the large badge on the next point.
    pub arrow_to_choice: [Outlined; 8],
    /// A small square, behind a question mark or a cross.
    pub key: Outlined,
    /// The disc behind a number.
    pub badge: Outlined,
    pub small_badge: Outlined,
    pub large_badge: Outlined,
    pub dot: Outlined,
    /// Marks where a turn began.
    pub origin: Outlined,
    /// Goes round a stone.
    pub ring: Outlined,
    pub cross: Outlined,
    pub small_cross: Mask,
    /// Marks a strong point.
    pub diamond: Outlined,
    /// What is left of a stone that was taken.
    pub ghost: Mask,
    pub ghost_edge: Mask,
}

impl Shapes {
    fn new() -> Self {
        let step_arrows = |start: f32, short_by: f32, width: f32| {
            Direction::ALL.map(|direction| {
                let tip = step_length(direction) - short_by;
                Outlined::new(|grow| arrow(direction, start, tip, width, grow))
            })
        };
        let disc = |radius: f32| Outlined::new(|grow| Mask::disc(radius + grow));
        let polygon = |corners: [Subpixel; 4], radius: f32| {
            Outlined::new(|grow| {
                MaskBuilder::around(20.0)
                    .rounded(&corners, radius + grow)
                    .mask()
            })
        };
        Self {
            arrow_to_badge: step_arrows(14.0, BADGE_RADIUS + 4.0, 9.0),
            arrow_to_stone: step_arrows(14.0, STONE_RADIUS + 7.0, 9.0),
            arrow_to_choice: step_arrows(STONE_RADIUS - 8.0, LARGE_BADGE_RADIUS - 6.0, 11.0),
            key: polygon(
                [(-10.0, -10.0), (10.0, -10.0), (10.0, 10.0), (-10.0, 10.0)],
                6.0,
            ),
            badge: disc(BADGE_RADIUS),
            small_badge: disc(13.0),
            large_badge: disc(LARGE_BADGE_RADIUS),
            dot: disc(7.0),
            origin: Outlined::new(|grow| Mask::ring(9.0 - grow, 16.0 + grow)),
            ring: Outlined::new(|grow| {
                Mask::ring(STONE_RADIUS + 1.0 - grow, STONE_RADIUS + 8.0 + grow)
            }),
            cross: Outlined::new(|grow| cross(12.0, 8.0 + 2.0 * grow)),
            small_cross: cross(9.0, 5.0),
            diamond: polygon([(0.0, -13.0), (13.0, 0.0), (0.0, 13.0), (-13.0, 0.0)], 2.0),
            ghost: Mask::disc(26.0),
            ghost_edge: Mask::ring(24.0, 27.0),
        }
    }

    pub fn draw_number(&self, canvas: &mut Canvas, at: Pixel, number: usize, ink: Ink) {
        self.badge.draw(canvas, at, ink);
        let size = if number < 10 { 28 } else { 24 };
        Label::new(&number.to_string(), size).draw_centered(canvas, at, Ink::Halo);
    }
}

fn step_length(direction: Direction) -> f32 {
    if direction.is_diagonal() {
        CELL as f32 * std::f32::consts::SQRT_2
    } else {
        CELL as f32
    }
}

/// Returns a function that finds the place so far along `direction`, and so far to the right of it.
fn facing(direction: Direction) -> impl Fn(f32, f32) -> Subpixel {
    let (files, ranks) = direction.delta();
    let length = f32::from(files).hypot(f32::from(ranks));
    let (x, y) = (f32::from(files) / length, f32::from(-ranks) / length);
    move |along, aside| (x * along - y * aside, y * along + x * aside)
}

fn dashed_arrow(direction: Direction, grow: f32) -> Mask {
    const HEAD_LENGTH: f32 = 17.0;
    const BARB: f32 = 12.0;
    const DASH_LENGTH: f32 = 3.0;
    const DASH_PERIOD: f32 = 16.0;
    const DASH_WIDTH: f32 = 9.0;

    let place = facing(direction);
    let tip = step_length(direction) - BADGE_RADIUS - 2.0;
    let neck = tip - HEAD_LENGTH;
    let head = [place(tip, 0.0), place(neck, BARB), place(neck, -BARB)];
    let mut shape = MaskBuilder::between(place(0.0, 0.0), place(tip, 0.0), BARB + 3.0 + grow)
        .rounded(&head, 1.0 + grow);

    let mut dash_end = neck;
    while dash_end > 0.0 {
        let dash_start = dash_end - DASH_LENGTH;
        shape = shape.stroke(
            place(dash_start, 0.0),
            place(dash_end, 0.0),
            DASH_WIDTH + 2.0 * grow,
        );
        dash_end -= DASH_PERIOD;
    }
    shape.mask()
}

/// Runs from `start` to `tip`, both measured from the origin along `direction`.
fn arrow(direction: Direction, start: f32, tip: f32, width: f32, grow: f32) -> Mask {
    let place = facing(direction);
    let neck = tip - 2.1 * width;
    let barb = 1.4 * width;
    let head = [place(tip, 0.0), place(neck, barb), place(neck, -barb)];
    MaskBuilder::between(place(start, 0.0), place(tip, 0.0), barb + 2.0 + grow)
        .stroke(place(start, 0.0), place(neck, 0.0), width + 2.0 * grow)
        .rounded(&head, 1.0 + grow)
        .mask()
}

fn cross(reach: f32, width: f32) -> Mask {
    MaskBuilder::around(reach + width)
        .stroke((-reach, -reach), (reach, reach), width)
        .stroke((-reach, reach), (reach, -reach), width)
        .mask()
}
