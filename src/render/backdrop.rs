//! The empty board.

use std::sync::OnceLock;

use super::{
    canvas::{Area, Canvas},
    ink::Ink,
    layout::{CELL, HEIGHT, Layout},
    mask::{Mask, Sketch},
    text::Label,
};
use crate::{model::Theme, rules::Direction};

const COORDINATE_SIZE: u8 = 28;

/// The wood, the lines and the coordinates.
pub(super) fn empty_board(theme: Theme, layout: Layout) -> Canvas {
    static BOARDS: [[OnceLock<Canvas>; 2]; Theme::ALL.len()] =
        [const { [const { OnceLock::new() }; 2] }; Theme::ALL.len()];
    // The lines look the same from both sides, so one copy serves both.
    let lined = BOARDS[theme as usize][usize::from(layout.is_narrow())].get_or_init(|| {
        lined_board(
            theme,
            Layout {
                flipped: false,
                ..layout
            },
        )
    });
    let mut canvas = lined.duplicate();
    for point in layout
        .variant
        .points()
        .iter()
        .filter(|point| point.rank() == 0 || point.file() == 0)
    {
        let name = point.to_string();
        let (file, rank) = name.split_at(1);
        if point.rank() == 0 {
            Label::new(file, COORDINATE_SIZE).draw_centered(
                &mut canvas,
                layout.file_label(point),
                Ink::Line,
            );
        }
        if point.file() == 0 {
            Label::new(rank, COORDINATE_SIZE).draw_centered(
                &mut canvas,
                layout.rank_label(point),
                Ink::Line,
            );
        }
    }
    canvas
}

/// A slab of wood whose thickness shows along the lower edge.
pub(super) fn draw_panel(canvas: &mut Canvas, area: Area) {
    canvas.fill_rounded(area, 22, Ink::Frame);
    canvas.fill_rounded(
        Area {
            bottom: area.bottom - 4,
            ..area
        }
        .inset(3),
        19,
        Ink::Board,
    );
}

fn lined_board(theme: Theme, layout: Layout) -> Canvas {
    let mut canvas = Canvas::new(theme, layout.width(), HEIGHT);
    draw_panel(&mut canvas, layout.panel());
    let points = layout.variant.points();
    for direction in [
        Direction::North,
        Direction::NorthEast,
        Direction::East,
        Direction::SouthEast,
    ] {
        let (files, ranks) = direction.delta();
        let end = (
            f32::from(files) * CELL as f32,
            f32::from(-ranks) * CELL as f32,
        );
        let width = if direction.is_diagonal() { 3.0 } else { 4.0 };
        let line = Sketch::between((0.0, 0.0), end, width)
            .stroke((0.0, 0.0), end, width)
            .mask();
        for point in points
            .iter()
            .filter(|point| point.is_strong() || !direction.is_diagonal())
        {
            if point
                .neighbor(direction)
                .is_some_and(|neighbor| points.contains(neighbor))
            {
                canvas.stamp(&line, layout.center(point), Ink::Line);
            }
        }
    }
    let dot = Mask::disc(7.0);
    for point in points.iter() {
        canvas.stamp(&dot, layout.center(point), Ink::Line);
    }
    canvas
}
