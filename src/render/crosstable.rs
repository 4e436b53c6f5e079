//! A tournament's standings with their crosstable, and at the end its podium.

use super::{
    canvas::{Area, Canvas, Pixel},
    error::RenderError,
    ink::Ink,
    layout::MARGIN,
    nameplate::Nameplate,
    text::Label,
};
use crate::model::Theme;

const LEAST_WIDTH: i32 = 720;
const EDGE: i32 = MARGIN + 12;
const TITLE_HEIGHT: i32 = 104;
const PODIUM_HEIGHT: i32 = 270;
const ROW_HEIGHT: i32 = 50;
const NUMBER_WIDTH: i32 = 62;
const LEAST_NAME_WIDTH: i32 = 200;
const TOTAL_WIDTH: i32 = 80;
const CHIP_WIDTH: i32 = 42;
const OPPONENT_WIDTH: i32 = 34;
/// More who share a place are left to the table.
const MOST_ON_A_STEP: usize = 3;

/// A page of the standings.
#[derive(Clone, Debug)]
pub struct Crosstable {
    /// The tournament's name.
    pub title: Nameplate,
    /// How far it has come.
    pub caption: String,
    /// Who stands first, second and third. It is left out while nobody does.
    pub podium: [Vec<Nameplate>; 3],
    /// The heads of the rounds, or of the opponents.
    pub columns: Vec<String>,
    /// The heads of the score and the tie-breaks.
    pub totals: Vec<String>,
    /// The leaders first.
    pub rows: Vec<CrosstableRow>,
    /// The colours.
    pub theme: Theme,
}

/// One player's.
#[derive(Clone, Debug)]
pub struct CrosstableRow {
    /// By which the other rows name this one.
    pub number: String,
    /// Whose it is.
    pub name: Nameplate,
    /// Whether they no longer play.
    pub is_out: bool,
    /// One for each column.
    pub cells: Vec<Cell>,
    /// The score, then the tie-breaks.
    pub totals: Vec<String>,
}

/// One round, or one opponent.
#[derive(Clone, Debug, Default)]
pub struct Cell {
    /// What was scored.
    pub score: String,
    /// How it went. With none, the score stands bare.
    pub tone: Option<Tone>,
    /// The number of the opponent's row, where the column does not tell it.
    pub opponent: Option<usize>,
}

/// The colour behind a score, which only repeats what the score says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// More than half.
    Won,
    /// Half.
    Drawn,
    /// Less than half.
    Lost,
}

/// Where the columns begin.
struct Columns {
    cells: i32,
    cell_width: i32,
    totals: i32,
    width: i32,
}

impl Crosstable {
    /// Draws the table.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let has_podium = self.podium.iter().any(|step| !step.is_empty());
        let (columns, top) = (
            self.columns(),
            TITLE_HEIGHT + if has_podium { PODIUM_HEIGHT } else { 0 },
        );
        let height = top + ROW_HEIGHT * (self.rows.len() as i32 + 1) + MARGIN;
        let (mut canvas, room) = (
            Canvas::new(self.theme, columns.width, height),
            columns.width - 2 * EDGE,
        );
        Label::new(&self.title.shown(), 36).fitted(room, 24).draw(
            &mut canvas,
            (EDGE, 38),
            Ink::Text,
        );
        Label::new(&self.caption, 26)
            .fitted(room, 20)
            .draw(&mut canvas, (EDGE, 80), Ink::Muted);
        if has_podium {
            self.draw_podium(&mut canvas, top - 10);
        }
        let middle = top + ROW_HEIGHT / 2;
        for (head, index) in self.columns.iter().zip(0..) {
            Label::new(head, 22).draw_centered(
                &mut canvas,
                (columns.chip(index), middle),
                Ink::Muted,
            );
        }
        for (head, index) in self.totals.iter().zip(0..) {
            let head = Label::new(head, 22).fitted(TOTAL_WIDTH - 8, 16);
            head.draw_ending_at(&mut canvas, (columns.total(index), middle), Ink::Muted);
        }
        for (row, index) in self.rows.iter().zip(1..) {
            row.draw(&mut canvas, &columns, top + index * ROW_HEIGHT);
        }
        canvas.png()
    }

    fn columns(&self) -> Columns {
        let opponents = self
            .rows
            .iter()
            .flat_map(|row| &row.cells)
            .filter_map(|cell| cell.opponent);
        let beside = opponents.max().map_or(0, |most| {
            if most < 100 {
                OPPONENT_WIDTH
            } else {
                OPPONENT_WIDTH + 12
            }
        });
        let cell_width = CHIP_WIDTH + 4 + beside;
        let (all_cells, all_totals) = (
            cell_width * self.columns.len() as i32,
            TOTAL_WIDTH * self.totals.len() as i32,
        );
        let width =
            (2 * EDGE + NUMBER_WIDTH + LEAST_NAME_WIDTH + all_cells + all_totals).max(LEAST_WIDTH);
        let totals = width - EDGE - all_totals;
        Columns {
            cells: totals - all_cells,
            cell_width,
            totals,
            width,
        }
    }

    fn draw_podium(&self, canvas: &mut Canvas, floor: i32) {
        let (step_width, center) = (((canvas.width - 2 * EDGE) / 3).min(260), canvas.width / 2);
        for ((names, place), (aside, height)) in
            self.podium
                .iter()
                .zip(1..)
                .zip([(0, 140), (-1, 104), (1, 72)])
        {
            let (x, top) = (center + aside * step_width, floor - height);
            let step = Area {
                left: x - step_width / 2 + 3,
                top,
                right: x + step_width / 2 - 3,
                bottom: floor,
            };
            canvas.fill_rounded(step, 12, Ink::Frame);
            canvas.fill_rounded(step.inset(3), 9, Ink::Board);
            Label::new(&format!("{place}"), 36).draw_centered(
                canvas,
                (x, top + height / 2),
                Ink::Line,
            );
            for (name, above) in names.iter().take(MOST_ON_A_STEP).rev().zip(0..) {
                let name = Label::new(&name.shown(), 32).fitted(step_width - 12, 22);
                name.draw_centered(canvas, (x, top - 24 - 36 * above), Ink::Text);
            }
        }
    }
}

impl Columns {
    /// Its middle.
    const fn chip(&self, index: i32) -> i32 {
        self.cells + index * self.cell_width + CHIP_WIDTH / 2
    }

    /// Its right end.
    const fn total(&self, index: i32) -> i32 {
        self.totals + (index + 1) * TOTAL_WIDTH
    }
}

impl CrosstableRow {
    fn draw(&self, canvas: &mut Canvas, columns: &Columns, top: i32) {
        let (middle, name_left) = (top + ROW_HEIGHT / 2 + 1, EDGE + NUMBER_WIDTH);
        canvas.fill(
            Area {
                left: MARGIN,
                top,
                right: columns.width - MARGIN,
                bottom: top + 2,
            },
            Ink::Board,
        );
        Label::new(&self.number, 26)
            .fitted(NUMBER_WIDTH - 6, 18)
            .draw(canvas, (EDGE, middle), Ink::Muted);
        let name = Label::new(&self.name.shown(), 30).fitted(columns.cells - name_left - 12, 22);
        name.draw(
            canvas,
            (name_left, middle),
            if self.is_out { Ink::Muted } else { Ink::Text },
        );
        for (cell, index) in self.cells.iter().zip(0..) {
            cell.draw(canvas, (columns.chip(index), middle));
        }
        for (total, index) in self.totals.iter().zip(0..) {
            let (size, ink) = if index == 0 {
                (32, Ink::Text)
            } else {
                (24, Ink::Muted)
            };
            Label::new(total, size)
                .fitted(TOTAL_WIDTH - 6, 16)
                .draw_ending_at(canvas, (columns.total(index), middle), ink);
        }
    }
}

impl Cell {
    fn draw(&self, canvas: &mut Canvas, (x, y): Pixel) {
        let chip = Area {
            left: x - CHIP_WIDTH / 2,
            top: y - 19,
            right: x + CHIP_WIDTH / 2,
            bottom: y + 19,
        };
        let (ground, ink) = match self.tone {
            Some(Tone::Won) => (Ink::Choice, Ink::Halo),
            Some(Tone::Drawn) => (Ink::Board, Ink::Line),
            Some(Tone::Lost) => (Ink::Taken, Ink::Halo),
            None => (Ink::Page, Ink::Muted),
        };
        canvas.fill_rounded(chip, 8, ground);
        Label::new(&self.score, 28)
            .fitted(CHIP_WIDTH - 4, 18)
            .draw_centered(canvas, (x, y), ink);
        if let Some(opponent) = self.opponent {
            Label::new(&opponent.to_string(), 20).draw(canvas, (chip.right + 4, y + 4), Ink::Muted);
        }
    }
}
