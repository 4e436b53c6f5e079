//! Draws the empty board.

use std::sync::OnceLock;

use super::{
    canvas::{Area, Canvas},
    ink::Ink,
    layout::{BoardLayout, CELL, HEIGHT},
    mask::{Mask, MaskBuilder},
    text::Label,
};
use crate::{model::Theme, rules::Direction};

const COORDINATE_SIZE: u8 = 28;
const DOT_RADIUS: f32 = 7.0;

/// The wood, the lines and the coordinates.
pub(super) fn empty_board(theme: Theme, layout: BoardLayout) -> Canvas {
    static BOARDS: [[OnceLock<Canvas>; 2]; Theme::ALL.len()] =
        [const { [const { OnceLock::new() }; 2] }; Theme::ALL.len()];
    let [wide, narrow] = &BOARDS[theme as usize];
    let cached = if layout.is_narrow() { narrow } else { wide };

    // The lines look the same from both sides, so one copy serves both.
    let unflipped = BoardLayout {
        flipped: false,
        ..layout
    };
    let mut canvas = cached.get_or_init(|| lined_board(theme, unflipped)).clone();
    draw_coordinates(&mut canvas, layout);
    canvas
}

/// A slab of wood whose thickness shows along the lower edge.
pub(super) fn draw_panel(canvas: &mut Canvas, area: Area) {
    const RADIUS: i32 = 22;
    const BORDER: i32 = 3;
    const THICKNESS: i32 = 4;
    let surface = area.with_y(area.top, area.bottom - THICKNESS).inset(BORDER);
    canvas.fill_rounded(area, RADIUS, Ink::Frame);
    canvas.fill_rounded(surface, RADIUS - BORDER, Ink::Board);
}

fn draw_coordinates(canvas: &mut Canvas, layout: BoardLayout) {
    let mut write = |character: u8, at| {
        let text = char::from(character).to_string();
        Label::new(&text, COORDINATE_SIZE).draw_centered(canvas, at, Ink::Line);
    };
    for point in layout.variant.points().iter() {
        if point.rank() == 0 {
            write(b'a' + point.file(), layout.file_label(point));
        }
        if point.file() == 0 {
            write(b'1' + point.rank(), layout.rank_label(point));
        }
    }
}

fn lined_board(theme: Theme, layout: BoardLayout) -> Canvas {
    let mut canvas = Canvas::new(theme, layout.width(), HEIGHT);
    draw_panel(&mut canvas, layout.panel());

    // The other four directions would draw the same lines again.
    let points = layout.variant.points();
    for direction in [
        Direction::North,
        Direction::NorthEast,
        Direction::East,
        Direction::SouthEast,
    ] {
        let line = line_to_neighbor(direction);
        for point in points.iter() {
            let has_line = point.is_strong() || !direction.is_diagonal();
            let has_neighbor = point
                .neighbor(direction)
                .is_some_and(|neighbor| points.contains(neighbor));
            if has_line && has_neighbor {
                canvas.stamp(&line, layout.center(point), Ink::Line);
            }
        }
    }

    let dot = Mask::disc(DOT_RADIUS);
    for point in points.iter() {
        canvas.stamp(&dot, layout.center(point), Ink::Line);
    }
    canvas
}

fn line_to_neighbor(direction: Direction) -> Mask {
    let (files, ranks) = direction.delta();
    let start = (0.0, 0.0);
    let end = (
        f32::from(files) * CELL as f32,
        f32::from(-ranks) * CELL as f32,
    );
    let width = if direction.is_diagonal() { 3.0 } else { 4.0 };
    MaskBuilder::between(start, end, width)
        .stroke(start, end, width)
        .mask()
}
